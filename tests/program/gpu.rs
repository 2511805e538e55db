//! The GPU's frames beside the CPU's, on Mesa's software Vulkan.

use kit::{Bitmap, IVec2, Request, ivec2, ticks};
use pollster::block_on;
use render::gpu::Painter;
use shell::{DirectRun, Game, Launch, Opening, Player, Shell, Surface};
use wgpu::{Device, Queue, Texture, TextureUsages};

use desktop::Disk;
use fliperama::games;

/// The tolerance, in levels of 255 in any channel. The CPU rounds each blend down, and the hall has six on a pixel.
/// A few pixels on the edge of turned pixel art fall on the other side of it.
const MOST_MEAN_DIFFERENCE: f64 = 2.0;
const VISIBLE_DIFFERENCE: u8 = 8;
const MOST_VISIBLE_SHARE: f64 = 0.001;
/// One has whole pixels to a unit. The other has not, and has a border. Their rows are whole multiples of 256 bytes.
const SIZES: [IVec2; 2] = [ivec2(1920, 1080), ivec2(1280, 600)];
const SECONDS_TO_PLAY: f32 = 8.0;

struct Gpu {
    device: Device,
    queue: Queue,
    painter: Painter,
}

impl Gpu {
    fn open() -> Self {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let wish = wgpu::RequestAdapterOptions { force_fallback_adapter: true, ..<_>::default() };
        let adapter =
            block_on(instance.request_adapter(&wish)).expect("./test.sh installs Mesa's software Vulkan");
        let (device, queue) = block_on(adapter.request_device(&<_>::default())).unwrap();
        Self { painter: Painter::new(device.clone(), queue.clone(), Painter::FORMATS[0]), device, queue }
    }

    /// The shell's last frame, and how many pixels were uploaded for it.
    fn picture(&mut self, shell: &mut Shell) -> (Bitmap, usize) {
        let size = shell.viewport().window;
        let window = self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: size.x as u32, height: size.y as u32, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: Painter::FORMATS[0],
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
            view_formats: &[],
        });
        let (frame, renderer) = shell.frame();
        let uploaded = self.painter.paint(frame, renderer, &window);
        (self.read(&window), uploaded)
    }

    fn read(&self, texture: &Texture) -> Bitmap {
        let mut bitmap = Bitmap::new(texture.width() as i32, texture.height() as i32);
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of_val(bitmap.pixels()) as u64,
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * texture.width()), ..<_>::default() };
        let mut encoder = self.device.create_command_encoder(&<_>::default());
        let target = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), target, texture.size());
        self.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
        self.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        bytemuck::cast_slice_mut(bitmap.pixels_mut()).copy_from_slice(&buffer.get_mapped_range(..));
        bitmap
    }
}

/// The mean difference, and the share of pixels that differ visibly.
fn difference(one: &Bitmap, other: &Bitmap) -> (f64, f64) {
    let widest = |(one, other): (&u32, &u32)| {
        one.to_le_bytes()
            .into_iter()
            .zip(other.to_le_bytes())
            .take(3)
            .map(|(a, b)| a.abs_diff(b))
            .max()
            .unwrap()
    };
    let differences: Vec<_> = one.pixels().iter().zip(other.pixels()).map(widest).collect();
    let visible = differences.iter().filter(|levels| **levels > VISIBLE_DIFFERENCE).count();
    let count = differences.len() as f64;
    (differences.into_iter().map(f64::from).sum::<f64>() / count, visible as f64 / count)
}

#[test]
fn the_gpu_draws_what_the_cpu_does_and_uploads_no_whole_frame() {
    let second_stage = |game: Game| {
        let request = Request::for_stage(&game.stages()[1].id);
        let run = DirectRun { request, seed: Some(1), player: Some(Player::Bot), ..DirectRun::default() };
        Opening { game, run: Some(run) }
    };
    let mut gpu = Gpu::open();
    let places = games::all().into_iter().map(Some).chain([None]);
    for (game, size) in places.flat_map(|game| SIZES.map(|size| (game.clone(), size))) {
        let opening = game.map(second_stage);
        let name = opening.as_ref().map_or("hall", |opening| opening.game.info().id);
        let home = tempfile::tempdir().unwrap();
        let launch = Launch::new(games::all(), Disk::open(home.path().into()), shell::MemoryFiles::default());
        let mut shell = Shell::new(Launch { opening, ..launch }).unwrap();
        (0..ticks(SECONDS_TO_PLAY)).for_each(|tick| shell.advance(f64::from(tick) / 60.0));
        shell.set_surface(Surface::whole(size, true));
        assert!(shell.draw());
        while shell.is_waiting_for_art() {
            std::thread::sleep(std::time::Duration::from_millis(10));
            shell.draw();
        }
        let (by_cpu, by_gpu) = (shell.picture(), gpu.picture(&mut shell).0);
        let (mean, visible) = difference(&by_cpu, &by_gpu);
        println!("{name} at {size}: {mean:.3} levels on average, {:.4}% visibly", 100.0 * visible);
        assert!(mean <= MOST_MEAN_DIFFERENCE && visible <= MOST_VISIBLE_SHARE, "{name} at {size}");

        shell.advance(SECONDS_TO_PLAY.into());
        assert!(shell.draw());
        let uploaded = gpu.picture(&mut shell).1;
        assert!(uploaded < size.element_product() as usize / 5, "{name} uploads {uploaded} pixels");
    }
}
