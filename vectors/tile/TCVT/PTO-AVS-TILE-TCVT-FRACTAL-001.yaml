id: PTO-AVS-TILE-TCVT-FRACTAL-001
summary: "TCVT: fractals"
instruction: TCVT
origin: avs fill, with the model's results
rule: A ZN or NZ tile is whole fractals of 16 rows by 32 bytes of its own type
expect: {fault: TileLegality}
cases:
- name: four fractals of U8
  given:
    tiles:
      T#1: U8 valid=32x64 repeat
       | 194 116 116 27 7 10 3
       | 60 9 196 211 105 65 29
       | 139 215 198 233 149 151 43
       | 38 16 42 242 118 191 155
       | 1 163 142 90 66 105 105
  run: BSTART.VEC TCVT, U8; B.DATR ND2ZN, U8, Null; C.B.DIMI 64, 32, 64; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    tiles:
      U#1: U8 layout=ZN valid=32x64 repeat
       | 194 116 116 27 7 10 3
       | 60 9 196 211 105 65 29
       | 139 215 198 233 149 151 43
       | 38 16 42 242 118 191 155
       | 1 163 142 90 66 105 105
- name: four fractals of U32
  given:
    tiles:
      T#1: U32 valid=32x16 repeat
       | 0x816e6479 0x87a49849 0x25f674b0 0x7b66b42f 0xbf289541 0x4f5c87b9 0xc97ce8a5
       | 0x2e2590ef 0x3c026127 0xb943a4cc 0x1e7c3a2f 0x600b28d7 0x845318d3 0xbbbe0fa7
       | 0x6ccb2bab 0x77776f58 0xc5f50168 0x3e4b6602 0x046ae50a 0x390a8865 0x4ac850fd
       | 0x0449c3fc 0xb150e6a8 0x21da58af 0x01795220 0xd53c8fc5 0x22657255 0xfba3a49b
       | 0x7d41ec17 0x6e4e683d 0x1ec63545 0xe7d7d00a 0xe134dcef 0xdee92d4b 0xc9ff99b0
  run: BSTART.VEC TCVT, U32; B.DATR ND2NZ, U32, Null; C.B.DIMI 16, 32, 16; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    tiles:
      U#1: U32 layout=NZ valid=32x16 repeat
       | 0x816e6479 0x87a49849 0x25f674b0 0x7b66b42f 0xbf289541 0x4f5c87b9 0xc97ce8a5
       | 0x2e2590ef 0x3c026127 0xb943a4cc 0x1e7c3a2f 0x600b28d7 0x845318d3 0xbbbe0fa7
       | 0x6ccb2bab 0x77776f58 0xc5f50168 0x3e4b6602 0x046ae50a 0x390a8865 0x4ac850fd
       | 0x0449c3fc 0xb150e6a8 0x21da58af 0x01795220 0xd53c8fc5 0x22657255 0xfba3a49b
       | 0x7d41ec17 0x6e4e683d 0x1ec63545 0xe7d7d00a 0xe134dcef 0xdee92d4b 0xc9ff99b0
- name: four fractals of U4X2
  given:
    tiles:
      T#1: U4X2 layout=ZN valid=32x128 repeat
       | 1 6 6 3 13 0 10
       | 14 5 13 12 4 3 2
       | 12 14 2 6 9 14 14
       | 8 7 8 9 0 15 2
       | 8 5 12 4 12 7 12
  run: BSTART.VEC TCVT, U4X2; B.DATR ZN2NZ, U4X2, Null; C.B.DIMI 128, 32, 128; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    tiles:
      U#1: U4X2 layout=NZ valid=32x128 repeat
       | 1 6 6 3 13 0 10
       | 14 5 13 12 4 3 2
       | 12 14 2 6 9 14 14
       | 8 7 8 9 0 15 2
       | 8 5 12 4 12 7 12
- name: four fractals of U16
  given:
    tiles:
      T#1: U16 layout=NZ valid=32x32 repeat
       | 41806 5161 24049 38698 57092 1704 20959
       | 6753 10068 5960 23477 58117 37229 10243
       | 7925 31133 57332 4740 19437 2595 18332
       | 58315 40287 25064 58487 12355 43385 52974
       | 55608 58360 62732 57282 14152 20925 52393
  run: BSTART.VEC TCVT, U16; B.DATR NZ2ND, U16, Null; C.B.DIMI 32, 32, 32; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect:
    tiles:
      U#1: U16 valid=32x32 repeat
       | 41806 5161 24049 38698 57092 1704 20959
       | 6753 10068 5960 23477 58117 37229 10243
       | 7925 31133 57332 4740 19437 2595 18332
       | 58315 40287 25064 58487 12355 43385 52974
       | 55608 58360 62732 57282 14152 20925 52393
- name: half the rows
  breaks: destination-suits-layout
  given: {tiles: {T#1: U16 shape=8x16 | 22 8 7 | 51 45 4}}
  run: BSTART.VEC TCVT, U16; B.DATR ND2ZN, U16, Null; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
- name: half the bytes
  breaks: destination-suits-layout
  given: {tiles: {T#1: U16 shape=16x8 | 59 55 6 | 15 22 9}}
  run: BSTART.VEC TCVT, U16; B.DATR ND2NZ, U16, Null; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
- name: whole only for the source's type
  breaks: destination-suits-layout
  given: {tiles: {T#1: U16 shape=16x16 layout=NZ | 25 8 29 | 41 33 19}}
  run: BSTART.VEC TCVT, U16; B.DATR NZ2ZN, U8, Null; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
- name: whole only for the destination's type
  breaks: source-indexable
  given: {tiles: {T#1: U8 shape=16x16 layout=ZN | 22 56 50 | 25 19 58}}
  run: BSTART.VEC TCVT, U8; B.DATR ZN2NZ, U16, Null; C.B.DIMI 3, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- name: half the packed elements
  breaks: destination-suits-layout
  given: {tiles: {T#1: U8 shape=16x32 | 44 4 9 | 37 28 12}}
  run: BSTART.VEC TCVT, U8; B.DATR ND2ZN, U4X2, Null; C.B.DIMI 3, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
