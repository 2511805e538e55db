//! Scales the canvas to a viewport on the GPU.

use wgpu::{
    BindGroup, BindGroupDescriptor, BindGroupEntry, BindingResource, Color, Device, Extent3d, FilterMode,
    FragmentState, LoadOp, Operations, Queue, RenderPassColorAttachment, RenderPassDescriptor,
    RenderPipeline, RenderPipelineDescriptor, SamplerDescriptor, StoreOp, TexelCopyBufferLayout, Texture,
    TextureDescriptor, TextureDimension, TextureFormat, TextureUsages, VertexState,
};

use crate::viewport::{CANVAS, Viewport};

pub struct GpuScaler {
    canvas: Texture,
    pipeline: RenderPipeline,
    bindings: BindGroup,
}

impl GpuScaler {
    pub fn new(device: &Device, target: TextureFormat) -> Self {
        let canvas = device.create_texture(&TextureDescriptor {
            label: None,
            size: Extent3d { width: CANVAS.width, height: CANVAS.height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format: if target.is_srgb() { TextureFormat::Bgra8UnormSrgb } else { TextureFormat::Bgra8Unorm },
            usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
            view_formats: &[],
        });
        let module = &device.create_shader_module(wgpu::include_wgsl!("scale.wgsl"));
        let pipeline = device.create_render_pipeline(&RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: VertexState {
                module,
                entry_point: None,
                compilation_options: <_>::default(),
                buffers: &[],
            },
            fragment: Some(FragmentState {
                module,
                entry_point: None,
                compilation_options: <_>::default(),
                targets: &[Some(target.into())],
            }),
            primitive: <_>::default(),
            depth_stencil: None,
            multisample: <_>::default(),
            multiview_mask: None,
            cache: None,
        });
        let view = canvas.create_view(&<_>::default());
        let blender = device.create_sampler(&SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            ..SamplerDescriptor::default()
        });
        let bindings = device.create_bind_group(&BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[
                BindGroupEntry { binding: 0, resource: BindingResource::TextureView(&view) },
                BindGroupEntry { binding: 1, resource: BindingResource::Sampler(&blender) },
            ],
        });
        Self { canvas, pipeline, bindings }
    }

    pub fn scale(
        &self,
        device: &Device,
        queue: &Queue,
        canvas: &[u32],
        viewport: Viewport,
        target: &Texture,
    ) {
        let layout =
            TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(4 * CANVAS.width), rows_per_image: None };
        queue.write_texture(
            self.canvas.as_image_copy(),
            bytemuck::cast_slice(canvas),
            layout,
            self.canvas.size(),
        );
        let mut encoder = device.create_command_encoder(&<_>::default());
        let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(RenderPassColorAttachment {
                view: &target.create_view(&<_>::default()),
                depth_slice: None,
                resolve_target: None,
                ops: Operations { load: LoadOp::Clear(Color::BLACK), store: StoreOp::Store },
            })],
            ..RenderPassDescriptor::default()
        });
        let Viewport { left, top, picture, .. } = viewport;
        pass.set_viewport(left as f32, top as f32, picture.width as f32, picture.height as f32, 0.0, 1.0);
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.draw(0..3, 0..1);
        drop(pass);
        queue.submit([encoder.finish()]);
    }
}
