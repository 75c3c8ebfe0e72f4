id: PTO-AVS-BLOCK-BSTART-MSCATTER-MASK-DECODE-001
summary: BSTART.MSCATTER.MASK is selected by its fixed bits, and its reserved codes are illegal
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
cases:
- rule: The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone
  given:
    flags: invalid divide-by-zero overflow underflow inexact
    tiles:
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          0 1
          0 1
  cases:
  - name: MSCATTER_MASK, type code 1
    given:
      a0: 0x4fc
      memory: {0x4fc: 0100807f2308d296 feebe0bd0a54649f cc91ddd2440304e7}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 8
            16 0
        M#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0xded71a58
            0x26007efe 0xc1910c25
    run: |
      BSTART.MSCATTER.MASK FP32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x4fc: 250c91c12308d296 581ad7de}}
  - name: MSCATTER_MASK, type code 2
    given:
      a0: 0x4bc
      memory: {0x4c1: 20807f00c0a3ab00 a0143900c0b83a00 007ae70060cba3}
      tiles:
        T#1:
          dtype: U32
          rows: |
            20 4
            12 16
        M#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan -0.4304
            0x805b6000 0xe1a10000
    run: |
      BSTART.MSCATTER.MASK TF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x4c1: 60dcbe, 0x4cd: 00a1e1}}
  - name: MSCATTER_MASK, type code 4
    given:
      a0: 0x47a
      memory: {0x47a: 017c87f72c060000 50922b757905}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 2
            0 8
        M#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan -2656
            16248 0xc310
    run: |
      BSTART.MSCATTER.MASK FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x47c: 30e92c06000010c3}}
  - name: MSCATTER_MASK, type code 17
    given:
      a0: 0x4f4
      memory: {0x4f4: ae4f52848dc5a702 613af7719593feab a98df5df576b26e1 519e02e4}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 20
            12 4
        M#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x5e080c3f 0xaeba50f8
            0x2c3d4abd 0x46403999
    run: |
      BSTART.MSCATTER.MASK S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x4f8: 99394046, 0x508: f850baae}}
  - name: MSCATTER_MASK, type code 26
    given:
      a0: 0x45e
      memory: {0x45e: 5fbd27124abe09b5 fa36}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 0
            2 6
        M#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            349 38994
            57408 36044
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x45e: 529827124abecc8c}}
- rule: A reserved type code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: MSCATTER_MASK, reserved type code 15
    run: 0x78711181
  - name: MSCATTER_MASK, reserved type code 21
    run: 0xa8711181
  - name: MSCATTER_MASK, reserved type code 22
    run: 0xb0711181
  - name: MSCATTER_MASK, reserved type code 23
    run: 0xb8711181
  - name: MSCATTER_MASK, reserved type code 29
    run: 0xe8711181
  - name: MSCATTER_MASK, reserved type code 30
    run: 0xf0711181
  - name: MSCATTER_MASK, reserved type code 31
    run: 0xf8711181
- rule: No TLSU selector is above 14
  breaks: word-decodes
  cases:
  - name: selector bit 4 set
    run: 0xd1711181
    expect: {fault: IllegalInstruction}
