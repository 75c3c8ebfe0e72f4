id: PTO-AVS-BLOCK-TMRGSORT-END-TO-END-EXECUTION-001
summary: "B.IOR: TMRGSORT stability, TMRGSORT defaults, TMRGSORT sorted streams, TMRGSORT direction"
instruction: B.IOR
origin: avs fill, with the model's results
given: {tiles: {T#1: FP32 | 0 -0 0x7fc00001, U#1: FP32 | -0 0 0xffc00001}}
run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The zeros are equal, as are NaNs, and of equals the left stream's come first
  expect: {tiles: {M#1: FP32 | 0 -0 -0 0 0x7fc00001 0xffc00001}}
  cases:
  - name: TMRGSORT, 0 -0 first, ascending
  - name: TMRGSORT, -0 -0 first, ascending
    given: {tiles: {T#1: FP32 | -0 -0 0x7fc00001, U#1: FP32 | 0 0xffc00001}}
    expect: {tiles: {M#1: FP32 | -0 -0 0 0x7fc00001 0xffc00001}}
  - name: TMRGSORT, 0 -0 first, descending
    given: {a0: 1}
  - name: TMRGSORT, -0 -0 first, descending
    given: {a0: 1, tiles: {T#1: FP32 | -0 -0 0x7fc00001, U#1: FP32 | 0 0xffc00001}}
    expect: {tiles: {M#1: FP32 | -0 -0 0 0x7fc00001 0xffc00001}}
- rule: What a bundle leaves out has its default, or else is missed
  cases:
  - name: TMRGSORT, no B.IOR
    given: {tiles: {T#1: FP16 | -0.75 2.5, U#1: FP16 | -2.5 -1.75 -0.5 3}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | -2.5 -1.75 -0.75 -0.5 2.5 3}}
- rule: Each stream is one row, already sorted in the chosen direction
  breaks: stream-sorted
  given: {a0: 1}
  cases:
  - name: TMRGSORT, left rising in a descending merge
    given: {tiles: {T#1: FP32 | 4 2 3, U#1: FP32 | 5 1}}
  - name: TMRGSORT, a NaN before a number
    given: {tiles: {T#1: FP32 | 0x7fc00001 1, U#1: FP32 | 2}}
- rule: The GPR that chooses a direction is exactly 0 or 1
  cases:
  - name: TMRGSORT, bit 1
    breaks: direction-boolean
    given: {a0: 3, tiles: {T#1: FP16 | 2.5, U#1: FP16 | 1.25 -2}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
