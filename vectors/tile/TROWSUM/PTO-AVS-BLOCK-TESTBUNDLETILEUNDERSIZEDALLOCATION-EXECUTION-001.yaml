id: PTO-AVS-BLOCK-TESTBUNDLETILEUNDERSIZEDALLOCATION-EXECUTION-001
summary: "TROWSUM: small destination"
instruction: TROWSUM
origin: avs fill, with the model's results
rule: A result of another shape than its source still holds its valid region
cases:
- name: a destination too small
  breaks: destination-holds-region
  given: {tiles: {T#1: S32 valid=33x1 repeat | -43 | 28 | -56 | -52 | 23}}
  run: BSTART.SFU TROWSUM, S32; C.B.DIMI 1, 33, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: TileAllocation}
