import { setTimeout as sleep } from "node:timers/promises";
import { type Logger, webApi } from "@slack/bolt";
import { TryLater } from "../model/try-later.ts";

export const CALL_TIMEOUT_MS: number = 15_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 15_000;
const PATIENCE_MS = 30_000;

/** For `rate_limited`, which comes without a time. */
const USUAL_WAIT_MS = 1000;
const BAD_TOKEN = /^(?:invalid_auth|not_authed|token_expired|token_revoked|account_inactive)$/;
const PASSING_ERRORS = /^(?:internal_error|fatal_error|service_unavailable|request_timeout)$/;

/** The client's own retries are off: they repeat writes blindly, and one 429 would pause every other call. */
export function createClient(token: string, apiUrl: string | undefined, logger: Logger): webApi.WebClient {
  return new webApi.WebClient(token, {
    slackApiUrl: apiUrl,
    logger,
    timeout: CALL_TIMEOUT_MS,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
  });
}

/** Slack's own word for why it refused a call, such as `not_in_channel`. */
export function refusalOf(error: unknown): string | undefined {
  return error instanceof webApi.WebAPIPlatformError ? error.data.error : undefined;
}

export function isRefusal(error: unknown, kind: RegExp): boolean {
  return kind.test(refusalOf(error) ?? "");
}

/** Slack may be well again in a moment, and the call may or may not have taken effect. */
export function isOutage(error: unknown): boolean {
  if (error instanceof webApi.WebAPIHTTPError) return error.statusCode >= 500;
  return error instanceof webApi.WebAPIRequestError || isRefusal(error, PASSING_ERRORS);
}

export function isBadToken(error: unknown): boolean {
  return isRefusal(error, BAD_TOKEN);
}

function askedWaitOf(error: unknown): number | undefined {
  if (error instanceof webApi.WebAPIRateLimitedError) return error.retryAfter * 1000;
  return isRefusal(error, /^rate_?limited$/) ? USUAL_WAIT_MS : undefined;
}

/** For the outbox, which waits out rate limits, outages and a token that has to be replaced. */
export function orLater<Result>(call: Promise<Result>): Promise<Result> {
  return call.catch((error) => {
    const [afterMs, isInDoubt] = [askedWaitOf(error), isOutage(error)];
    throw afterMs !== undefined || isInDoubt || isBadToken(error) ? new TryLater(error, { afterMs, isInDoubt }) : error;
  });
}

/** Nothing where Slack will never answer, as for want of a scope. */
export function unlessRefused<Result>(call: Promise<Result>): Promise<Result | undefined> {
  return orLater(call).catch((error) => (error instanceof TryLater ? Promise.reject(error) : undefined));
}

/** To an address that Slack gave. It fails with the Web API's own errors, so that both are treated alike. */
export async function postTo(url: string, request: RequestInit): Promise<void> {
  const response = await fetch(url, { ...request, method: "POST", signal: AbortSignal.timeout(CALL_TIMEOUT_MS) }).catch(
    (error: Error) => Promise.reject(new webApi.WebAPIRequestError(error)),
  );
  const body = await response.text();
  if (response.status === 429)
    throw new webApi.WebAPIRateLimitedError(Number(response.headers.get("retry-after")) || 1);
  if (response.status >= 500) throw new webApi.WebAPIHTTPError(response.status, response.statusText, {});
  if (!response.ok) throw new webApi.WebAPIPlatformError({ ok: false, error: body });
}

/** Repeats a read through rate limits and outages. */
export async function persist<Result>(call: () => Promise<Result>, { patienceMs = PATIENCE_MS } = {}): Promise<Result> {
  const deadline = Date.now() + patienceMs;
  for (let backOffMs = FIRST_PAUSE_MS; ; backOffMs = Math.min(backOffMs * 2, LONGEST_PAUSE_MS)) {
    try {
      return await call();
    } catch (error) {
      const askedMs = askedWaitOf(error);
      const pauseMs = (askedMs ?? backOffMs) + Math.random() * backOffMs;
      if ((askedMs === undefined && !isOutage(error)) || Date.now() + pauseMs > deadline) throw error;
      await sleep(pauseMs, undefined, { ref: false });
    }
  }
}
