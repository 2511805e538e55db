//! Wayland's idle inhibitor, which holds only while the window can be seen.

use std::sync::Arc;

use wayland_client::backend::{Backend, ObjectId};
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle, delegate_noop};
use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibit_manager_v1::ZwpIdleInhibitManagerV1;
use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibitor_v1::ZwpIdleInhibitorV1;
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use winit::window::Window;

pub struct Inhibition {
    inhibitor: ZwpIdleInhibitorV1,
    _queue: EventQueue<NoEvents>,
    /// Keeps the surface and the connection. Last, so that it is dropped last.
    _window: Arc<Window>,
}

impl Inhibition {
    /// `None` under X11, or where the compositor lacks the protocol. winit's loop sends the requests.
    pub fn ask(window: &Arc<Window>) -> Option<Self> {
        let handles = (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw());
        let (RawDisplayHandle::Wayland(display), RawWindowHandle::Wayland(surface)) = handles else {
            return None;
        };
        #[expect(unsafe_code, reason = "winit gives its connection and its surface only as pointers")]
        // SAFETY: both are live for as long as `window` is kept, which outlasts the queue.
        let (backend, surface) = unsafe {
            let surface = ObjectId::from_ptr(WlSurface::interface(), surface.surface.as_ptr().cast());
            (Backend::from_foreign_display(display.display.as_ptr().cast()), surface.ok()?)
        };
        let connection = Connection::from_backend(backend);
        let surface = WlSurface::from_id(&connection, surface).ok()?;
        let (globals, queue) = registry_queue_init(&connection).ok()?;
        let manager: ZwpIdleInhibitManagerV1 = globals.bind(&queue.handle(), 1..=1, ()).ok()?;
        let inhibitor = manager.create_inhibitor(&surface, &queue.handle(), ());
        manager.destroy();
        Some(Self { inhibitor, _queue: queue, _window: window.clone() })
    }
}

impl Drop for Inhibition {
    fn drop(&mut self) {
        self.inhibitor.destroy();
    }
}

struct NoEvents;

delegate_noop!(NoEvents: ZwpIdleInhibitManagerV1);
delegate_noop!(NoEvents: ZwpIdleInhibitorV1);

impl Dispatch<WlRegistry, GlobalListContents> for NoEvents {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}
