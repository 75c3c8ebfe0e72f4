id: PTO-AVS-BLOCK-TLOAD-CUBE-TSIZE-006
summary: The size of a CUBE destination is only a limit
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
given: {a1: 4}
cases:
- rule: The size in B.IOT becomes the capacity, and does not change the shape
  cases:
  - name: two M16 cells in 256 bytes
    given: {a0: 0x406, memory: {0x406: 017c0a954f670cbb 46799d348d5d470d}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 5, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_M16
          pad: 0
          rows: |
            snan 0x950a 1871 -0.881 43200
            1871 -0.881 43200 0.2883 355.25
  - name: two M16 cells in 2048 bytes
    given: {a0: 0x406, memory: {0x406: 017c0a954f670cbb 46799d348d5d470d}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 5, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<2KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 8]
          capacity: 2048
          layout: CUBE_M16
          pad: 0
          rows: |
            snan 0x950a 1871 -0.881 43200
            1871 -0.881 43200 0.2883 355.25
  - name: three M32 cells in 512 bytes
    given: {a0: 0x484, memory: {0x484: 0100807f7a1310e2 4abc8ed7a7465c88}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M32, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<512B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 3], layout: CUBE_M32, rows: [snan 0xe210137a 0xd78ebc4a], pad: 0}
  - name: three M32 cells in 4096 bytes
    given: {a0: 0x484, memory: {0x484: 0100807f7a1310e2 4abc8ed7a7465c88}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M32, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<4KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 3], capacity: 4096, layout: CUBE_M32, rows: [snan 0xe210137a 0xd78ebc4a], pad: 0}
  - name: four N8 cells in 512 bytes
    given: {a0: 0x4f4, memory: {0x4f4: 6ee25a7cbd3ab3fc 84ae40f68cba504d 9497d992a616f295 9482bf0732d2acb1 903fd6d36419c136 a264e3971352a66b 14d343ad68bfb18c}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2N8, Zero
      B.DIM zero, 9, ->LB0
      B.DIM zero, 5, ->LB1
      B.IOT mask=1111, <last>, ->N<512B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [8, 16]
          layout: CUBE_N8
          pad: 0
          rows: |
            0x7c5ae26e 0xfcb33abd 0xf640ae84 0x4d50ba8c 0x92d99794 0x95f216a6 0x07bf8294 0xb1acd232 0xd3d63f90
            0xfcb33abd 0xf640ae84 0x4d50ba8c 0x92d99794 0x95f216a6 0x07bf8294 0xb1acd232 0xd3d63f90 0x36c11964
            0xf640ae84 0x4d50ba8c 0x92d99794 0x95f216a6 0x07bf8294 0xb1acd232 0xd3d63f90 0x36c11964 0x97e364a2
            0x4d50ba8c 0x92d99794 0x95f216a6 0x07bf8294 0xb1acd232 0xd3d63f90 0x36c11964 0x97e364a2 0x6ba65213
            0x92d99794 0x95f216a6 0x07bf8294 0xb1acd232 0xd3d63f90 0x36c11964 0x97e364a2 0x6ba65213 0xad43d314
  - name: four N8 cells in 4096 bytes
    given: {a0: 0x4f4, memory: {0x4f4: 6ee25a7cbd3ab3fc 84ae40f68cba504d 9497d992a616f295 9482bf0732d2acb1 903fd6d36419c136 a264e3971352a66b 14d343ad68bfb18c}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2N8, Zero
      B.DIM zero, 9, ->LB0
      B.DIM zero, 5, ->LB1
      B.IOT mask=1111, <last>, ->N<4KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [8, 16]
          capacity: 4096
          layout: CUBE_N8
          pad: 0
          rows: |
            0x7c5ae26e 0xfcb33abd 0xf640ae84 0x4d50ba8c 0x92d99794 0x95f216a6 0x07bf8294 0xb1acd232 0xd3d63f90
            0xfcb33abd 0xf640ae84 0x4d50ba8c 0x92d99794 0x95f216a6 0x07bf8294 0xb1acd232 0xd3d63f90 0x36c11964
            0xf640ae84 0x4d50ba8c 0x92d99794 0x95f216a6 0x07bf8294 0xb1acd232 0xd3d63f90 0x36c11964 0x97e364a2
            0x4d50ba8c 0x92d99794 0x95f216a6 0x07bf8294 0xb1acd232 0xd3d63f90 0x36c11964 0x97e364a2 0x6ba65213
            0x92d99794 0x95f216a6 0x07bf8294 0xb1acd232 0xd3d63f90 0x36c11964 0x97e364a2 0x6ba65213 0xad43d314
- rule: The size must hold every cell
  breaks: destination-whole-rows
  expect: {fault: TileAllocation}
  cases:
  - name: two M16 cells in half the room
    given: {a0: 0x406, memory: {0x406: 017c0a954f670cbb 46799d348d5d470d}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 5, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: three M32 cells in half the room
    given: {a0: 0x484, memory: {0x484: 0100807f7a1310e2 4abc8ed7a7465c88}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M32, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
  - name: four N8 cells in half the room
    given: {a0: 0x4f4, memory: {0x4f4: 6ee25a7cbd3ab3fc 84ae40f68cba504d 9497d992a616f295 9482bf0732d2acb1 903fd6d36419c136 a264e3971352a66b 14d343ad68bfb18c}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2N8, Zero
      B.DIM zero, 9, ->LB0
      B.DIM zero, 5, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
- rule: An M layout is one cell high, whatever the size
  breaks: destination-holds-region
  expect: {fault: TileAllocation}
  cases:
  - name: 17 rows in M16
    given: {a0: 0x406, memory: {0x406: 017c0a954f670cbb 46799d348d5d470d}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      B.DIM zero, 5, ->LB0
      B.DIM zero, 17, ->LB1
      B.IOT mask=1111, <last>, ->N<1KB>
      B.IOR a0, a1
      BSTOP
  - name: 33 rows in M32
    given: {a0: 0x484, memory: {0x484: 0100807f7a1310e2 4abc8ed7a7465c88}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M32, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 33, ->LB1
      B.IOT mask=1111, <last>, ->N<1KB>
      B.IOR a0, a1
      BSTOP
