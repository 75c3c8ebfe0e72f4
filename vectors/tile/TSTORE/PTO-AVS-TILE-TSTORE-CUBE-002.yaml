id: PTO-AVS-TILE-TSTORE-CUBE-002
summary: "TSTORE: cells, strides"
instruction: TSTORE
origin: avs fill, with the model's results
given: {a0: 0x44c}
cases:
- rule: A CUBE tile has the cells of 128 bytes that cover its valid region, whatever its size
  cases:
  - name: ragged cells of FP32, CUBE_N8
    given:
      a1: 12
      memory: {0x448: (a5)*64}
      tiles:
        T#1: FP32 shape=8x8 layout=CUBE_N8 pad=7e-45
         | snan 0xb1424cc1
         | 0xf485a23d 0x86cf4db0
         | 0x34f89b4b 0x3e1ca8b9
         | 0x9ef6bf94 0xda4881b8
         | 0x7362d06a 0x0c2d26b7
    run: BSTART.TSTORE FP32; B.DATR N82ND, Min; C.B.DIMI 2, 5; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x44c: 0100807fc14c42b1 a5a5a5a53da285f4 b04dcf86a5a5a5a5 4b9bf834b9a81c3e a5a5a5a594bff69e b88148daa5a5a5a5 6ad06273b7262d0c}}
  - name: whole cells of FP32, CUBE_N8
    given:
      a1: 100
      memory: {0x448: (a5)*404}
      tiles:
        T#1: FP32 shape=4x24 layout=CUBE_N8 valid=4x24 repeat
         | snan 0x046b2209 0x4b93de37 0xa0d77b7c 0xc1f61ea2 0x8caab4bc 0xa86c08cd
         | 0x7dd7e74a 0x7b3159c3 0xa90a1787 0xc74fe0e8 0xa43510c9 0x4d1cb831 0x6e0bf802
         | 0x78b81362 0x6795d404 0x6b670371 0xf74c0edb 0xb110c0ad 0xf1ad3379 0x1e7118c9
         | 0x65a4d133 0x04b03c2a 0xeb1cf1bf 0xa6f7b598 0xd773bdcc 0xb4d07d1a 0x4d235485
    run: BSTART.TSTORE FP32; B.DATR N82ND, Zero; C.B.DIMI 24, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x44c: (0100807f09226b04 37de934b7c7bd7a0 a21ef6c1bcb4aa8c cd086ca8)*3 0100807f09226b04 37de934ba5a5a5a5 (4ae7d77dc359317b 87170aa9e8e04fc7 c91035a431b81c4d 02f80b6e)*3 4ae7d77dc359317b 87170aa9a5a5a5a5 (6213b87804d49567 7103676bdb0e4cf7 adc010b17933adf1 c918711e)*3 6213b87804d49567 7103676ba5a5a5a5 (33d1a4652a3cb004 bff11ceb98b5f7a6 ccbd73d71a7dd0b4 8554234d)*3 33d1a4652a3cb004 bff11ceb}}
- rule: The second GPR of B.IOR is the distance between rows, in bytes; without B.IOR they are dense
  cases:
  - name: CUBE, an odd stride
    given:
      a0: 0x409
      a1: 7
      memory: {0x408: a5a5a5a5a50000a5 a5a5a5a50000a5a5 a5a5a5}
      tiles:
        T#1: U8 shape=16x8 layout=CUBE_M16 | 126 242 117 | 120 182 186 | 14 151 11
    run: BSTART.TSTORE U8; B.DATR M162ND, Zero; C.B.DIMI 3, 3; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x409: 7ef275a50000a578 b6baa50000a50e97 0b}}
