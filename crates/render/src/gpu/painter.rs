//! Carries out batches with wgpu.

use std::collections::BTreeMap;

use kit::{Bitmap, Blend, Canvas, IVec2};
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{
    BindGroup, BindGroupDescriptor, BindGroupEntry, BindGroupLayout, BindGroupLayoutDescriptor,
    BindGroupLayoutEntry, BindingResource, BindingType, BlendComponent, BlendFactor, BlendOperation,
    BlendState, Buffer, BufferDescriptor, BufferUsages, Color, ColorTargetState, CommandEncoder, Device,
    Extent3d, FragmentState, LoadOp, Operations, Origin3d, PipelineLayoutDescriptor, PrimitiveState,
    PrimitiveTopology, Queue, RenderPassColorAttachment, RenderPassDescriptor, RenderPipeline,
    RenderPipelineDescriptor, ShaderStages, StoreOp, TexelCopyBufferLayout, TexelCopyTextureInfo, Texture,
    TextureDescriptor, TextureDimension, TextureFormat, TextureSampleType, TextureUsages, TextureView,
    TextureViewDimension, VertexBufferLayout, VertexState, VertexStepMode,
};

use super::batch::Batcher;
use super::orders::{Pass, TextureChange, TextureId};
use super::quad::Quad;
use crate::renderer::Renderer;

/// A bitmap's pixel, in a little-endian machine's bytes.
const PIXEL_FORMAT: TextureFormat = TextureFormat::Bgra8Unorm;
/// With what multiplies the new colour and the old one.
const BLENDS: [(Blend, BlendFactor, BlendFactor); 3] = [
    (Blend::Over, BlendFactor::One, BlendFactor::OneMinusSrcAlpha),
    (Blend::Erase, BlendFactor::Zero, BlendFactor::OneMinusSrcAlpha),
    (Blend::Behind, BlendFactor::OneMinusDstAlpha, BlendFactor::One),
];
/// Bound for quads that read no texture. The batcher counts from 1.
const BLANK: TextureId = 0;

pub struct Painter {
    device: Device,
    queue: Queue,
    format: TextureFormat,
    batcher: Batcher,
    image_layout: BindGroupLayout,
    size_layout: BindGroupLayout,
    pipelines: [(Blend, RenderPipeline); 3],
    textures: BTreeMap<TextureId, (TextureView, BindGroup)>,
    quads: Buffer,
    /// The size of the last pass's target, as the shader reads it.
    size: Option<(IVec2, BindGroup)>,
}

impl Painter {
    /// With these a blend is the CPU's: of the stored values, and not of light.
    pub const FORMATS: [TextureFormat; 2] = [PIXEL_FORMAT, TextureFormat::Rgba8Unorm];

    pub fn new(device: Device, queue: Queue, format: TextureFormat) -> Self {
        let sample_type = TextureSampleType::Float { filterable: false };
        let image = BindingType::Texture {
            sample_type,
            view_dimension: TextureViewDimension::D2,
            multisampled: false,
        };
        let size =
            BindingType::Buffer { ty: <_>::default(), has_dynamic_offset: false, min_binding_size: None };
        let image_layout = layout(&device, ShaderStages::FRAGMENT, image);
        let size_layout = layout(&device, ShaderStages::VERTEX, size);
        let mut painter = Self {
            pipelines: pipelines(&device, format, [&image_layout, &size_layout]),
            quads: quad_buffer(&device, size_of::<Quad>() as u64),
            batcher: Batcher::default(),
            textures: BTreeMap::new(),
            size: None,
            device,
            queue,
            format,
            image_layout,
            size_layout,
        };
        painter.create(BLANK, IVec2::ONE, false);
        painter
    }

    /// Draws a frame on a `window` of the renderer's size, and says how many pixels went to the GPU for it.
    pub fn paint(&mut self, canvas: &Canvas, renderer: &mut Renderer, window: &Texture) -> usize {
        let batch = self.batcher.batch_stretched(canvas, renderer);
        for change in &batch.changes {
            match change {
                TextureChange::Create { texture, size, is_target } => {
                    self.create(*texture, *size, *is_target)
                }
                TextureChange::Write { texture, corner, pixels } => self.write(*texture, *corner, pixels),
                TextureChange::Free(texture) => _ = self.textures.remove(texture),
            }
        }
        let quads: &[u8] = bytemuck::cast_slice(&batch.quads);
        if self.quads.size() < quads.len() as u64 {
            self.quads = quad_buffer(&self.device, quads.len().next_power_of_two() as u64);
        }
        self.queue.write_buffer(&self.quads, 0, quads);
        let (mut encoder, window) =
            (self.device.create_command_encoder(&<_>::default()), window.create_view(&<_>::default()));
        batch.passes.iter().for_each(|pass| self.encode(pass, &window, &mut encoder));
        self.queue.submit([encoder.finish()]);
        batch.written_pixels()
    }

    fn encode(&mut self, pass: &Pass, window: &TextureView, encoder: &mut CommandEncoder) {
        self.size.take_if(|(size, _)| *size != pass.size);
        let (_, size) = self.size.get_or_insert_with(|| {
            let numbers = [pass.size.x as f32, pass.size.y as f32, 0.0, 0.0];
            let (contents, usage) = (bytemuck::cast_slice(&numbers), BufferUsages::UNIFORM);
            let buffer =
                self.device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage });
            (pass.size, bind(&self.device, &self.size_layout, buffer.as_entire_binding()))
        });
        let mut encoded = encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(RenderPassColorAttachment {
                view: pass.target.map_or(window, |texture| &self.textures[&texture].0),
                depth_slice: None,
                resolve_target: None,
                ops: Operations { load: LoadOp::Clear(Color::TRANSPARENT), store: StoreOp::Store },
            })],
            ..RenderPassDescriptor::default()
        });
        encoded.set_vertex_buffer(0, self.quads.slice(..));
        encoded.set_bind_group(1, &*size, &[]);
        // wgpu drops a change to what is already set.
        for draw in &pass.draws {
            let pipelines = self.pipelines.iter().filter(|(blend, _)| *blend == draw.blend);
            pipelines.for_each(|(_, pipeline)| encoded.set_pipeline(pipeline));
            encoded.set_bind_group(0, &self.textures[&draw.texture.unwrap_or(BLANK)].1, &[]);
            encoded.draw(0..4, draw.quads.clone());
        }
    }

    fn create(&mut self, id: TextureId, size: IVec2, is_target: bool) {
        let (format, usage) = if is_target {
            (self.format, TextureUsages::RENDER_ATTACHMENT)
        } else {
            (PIXEL_FORMAT, TextureUsages::COPY_DST)
        };
        let texture = self.device.create_texture(&TextureDescriptor {
            label: None,
            size: extent(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format,
            usage: usage | TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        });
        let view = texture.create_view(&<_>::default());
        let binding = bind(&self.device, &self.image_layout, BindingResource::TextureView(&view));
        self.textures.insert(id, (view, binding));
    }

    fn write(&self, id: TextureId, corner: IVec2, bitmap: &Bitmap) {
        let origin = Origin3d { x: corner.x as u32, y: corner.y as u32, z: 0 };
        let target = TexelCopyTextureInfo { origin, ..self.textures[&id].0.texture().as_image_copy() };
        let layout =
            TexelCopyBufferLayout { bytes_per_row: Some(4 * bitmap.width() as u32), ..<_>::default() };
        self.queue.write_texture(
            target,
            bytemuck::cast_slice(bitmap.pixels()),
            layout,
            extent(bitmap.size()),
        );
    }
}

fn extent(size: IVec2) -> Extent3d {
    Extent3d { width: size.x as u32, height: size.y as u32, depth_or_array_layers: 1 }
}

fn layout(device: &Device, visibility: ShaderStages, ty: BindingType) -> BindGroupLayout {
    let entries = &[BindGroupLayoutEntry { binding: 0, visibility, ty, count: None }];
    device.create_bind_group_layout(&BindGroupLayoutDescriptor { label: None, entries })
}

fn bind(device: &Device, layout: &BindGroupLayout, resource: BindingResource) -> BindGroup {
    let entries = &[BindGroupEntry { binding: 0, resource }];
    device.create_bind_group(&BindGroupDescriptor { label: None, layout, entries })
}

fn quad_buffer(device: &Device, size: u64) -> Buffer {
    let usage = BufferUsages::VERTEX | BufferUsages::COPY_DST;
    device.create_buffer(&BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
}

fn pipelines(
    device: &Device,
    format: TextureFormat,
    layouts: [&BindGroupLayout; 2],
) -> [(Blend, RenderPipeline); 3] {
    let module = &device.create_shader_module(wgpu::include_wgsl!("quad.wgsl"));
    let layout = PipelineLayoutDescriptor { bind_group_layouts: &layouts.map(Some), ..<_>::default() };
    let layout = device.create_pipeline_layout(&layout);
    let buffers = &[VertexBufferLayout {
        array_stride: size_of::<Quad>() as u64,
        step_mode: VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4, 5 => Float32x4
        ],
    }];
    BLENDS.map(|(blend, src_factor, dst_factor)| {
        let both = BlendComponent { src_factor, dst_factor, operation: BlendOperation::Add };
        let targets = &[Some(ColorTargetState {
            blend: Some(BlendState { color: both, alpha: both }),
            ..format.into()
        })];
        let pipeline = device.create_render_pipeline(&RenderPipelineDescriptor {
            label: None,
            layout: Some(&layout),
            vertex: VertexState { module, entry_point: None, compilation_options: <_>::default(), buffers },
            fragment: Some(FragmentState {
                module,
                entry_point: None,
                compilation_options: <_>::default(),
                targets,
            }),
            primitive: PrimitiveState { topology: PrimitiveTopology::TriangleStrip, ..<_>::default() },
            depth_stencil: None,
            multisample: <_>::default(),
            multiview_mask: None,
            cache: None,
        });
        (blend, pipeline)
    })
}
