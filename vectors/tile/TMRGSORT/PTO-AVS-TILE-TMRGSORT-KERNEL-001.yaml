id: PTO-AVS-TILE-TMRGSORT-KERNEL-001
summary: "TMRGSORT: stability, lengths"
instruction: TMRGSORT
origin: avs fill, with the model's results
run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
cases:
- rule: The zeros are equal, as are NaNs, and of equals the left stream's come first
  cases:
  - name: 0 -0 first, ascending
    given: {tiles: {T#1: FP32 | 0 -0 0x7fc00001, U#1: FP32 | -0 0 0xffc00001}}
    expect: {tiles: {M#1: FP32 | 0 -0 -0 0 0x7fc00001 0xffc00001}}
  - name: "-0 -0 first, ascending"
    given: {tiles: {T#1: FP32 | -0 -0 0x7fc00001, U#1: FP32 | 0 0xffc00001}}
    expect: {tiles: {M#1: FP32 | -0 -0 0 0x7fc00001 0xffc00001}}
- rule: The result is one row of both streams, in the next power of two of columns
  cases:
  - name: 3 and 6
    given: {tiles: {T#1: FP16 | 0 21 29, U#1: FP16 | 7 35 38 50 55 59}}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 0 7 21 29 35 38 50 55 59}}
