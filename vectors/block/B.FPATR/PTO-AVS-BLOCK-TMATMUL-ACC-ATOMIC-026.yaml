id: PTO-AVS-BLOCK-TMATMUL-ACC-ATOMIC-026
summary: "B.FPATR: publication"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: The results and the flags appear together or not at all, and earlier flags stay
cases:
- name: small group maxima
  breaks: destination-holds-region
  given:
    a0: 0x3f800000
    tiles:
      U#1: S32 shape=16x32 layout=CUBE_M16 valid=16x32 repeat | 999
      M#1: S8 shape=16x8 layout=CUBE_M16 valid=16x1 repeat | 1
      N#1: S8 shape=16x32 layout=CUBE_N8 valid=1x32 repeat | 0
  run: |
    BSTART.TMATMUL.ACC S8; B.FPATR REQ8, Group8, GroupMax; C.B.DIMI 16, 32, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {fault: TileAllocation}
  - {fault: TileLegality}
