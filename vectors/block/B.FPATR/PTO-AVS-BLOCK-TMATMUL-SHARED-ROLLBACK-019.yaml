id: PTO-AVS-BLOCK-TMATMUL-SHARED-ROLLBACK-019
summary: "B.FPATR: publication"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: The results and the flags appear together or not at all, and earlier flags stay
given: {a0: 0x3f800000}
expect:
- {fault: TileAllocation}
- {fault: TileLegality}
cases:
- name: small group maxima
  breaks: destination-holds-region
  given:
    tiles:
      U#1: S32 shape=16x32 layout=CUBE_M16 valid=16x32 repeat | 999
      M#1: S8 shape=16x8 layout=CUBE_M16 valid=16x1 repeat | 1
      N#1: S8 shape=16x32 layout=CUBE_N8 valid=1x32 repeat | 0
  run: |
    BSTART.TMATMUL.ACC S8; B.FPATR REQ8, Group8, GroupMax; C.B.DIMI 16, 32, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
- name: three groups
  breaks: destination-whole-rows
  given:
    tiles:
      U#1: S32 shape=16x18 layout=CUBE_M16 valid=1x17 repeat | 999
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1
      N#1: S8 shape=16x24 layout=CUBE_N8 valid=1x17 repeat | 0
  run: |
    BSTART.TMATMUL.ACC S8; B.FPATR REQ8, Group8, RowMax, GroupMax; C.B.DIMI 1, 17, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, ->T<512B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
