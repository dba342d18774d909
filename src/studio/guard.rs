//! Keeps other web sites away from the server, and other code out of the page.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; \
                      img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// A foreign `Host` is a site whose name has been pointed at this computer. A foreign `Origin` is another
/// site's page sending requests here.
pub async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let is_ours = |value: &HeaderValue, scheme: &str| {
        let address = value.to_str().ok().and_then(|value| value.strip_prefix(scheme));
        let (host, given) = address.map_or(("", ""), |address| address.split_once(':').unwrap_or((address, "80")));
        matches!(host, "127.0.0.1" | "localhost") && given == port.to_string()
    };
    let headers = request.headers();
    let allowed = headers.contains_key(header::HOST)
        && headers.get_all(header::HOST).iter().all(|host| is_ours(host, ""))
        && headers.get_all(header::ORIGIN).iter().all(|origin| is_ours(origin, "http://"));
    let mut response = match allowed {
        true => next.run(request).await,
        false => {
            (StatusCode::FORBIDDEN, format!("The studio answers only its own page, at http://127.0.0.1:{port}/\n"))
                .into_response()
        }
    };
    let fixed = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    response.headers_mut().extend(fixed.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
