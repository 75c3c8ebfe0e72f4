id: PTO-AVS-BLOCK-TESTBUNDLETILEUNDERSIZEDALLOCATION-EXECUTION-001
summary: "TROWSUM: small destination"
instruction: TROWSUM
origin: avs fill, with the model's results
rule: A result of another shape than its source still holds its valid region
breaks: destination-holds-region
cases:
- name: a destination too small
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [64, 1]
        valid: [33, 1]
        repeat: true
        rows: |
          -43
          28
          -56
          -52
          23
  run: |
    BSTART.SFU TROWSUM, S32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 33, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileAllocation}
