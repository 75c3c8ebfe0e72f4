id: PTO-AVS-BLOCK-BSTART-MSCATTER-DECODE-001
summary: BSTART.MSCATTER is selected by its fixed bits, and its reserved codes are illegal
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
cases:
- rule: The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: MSCATTER, type code 1
    given:
      a0: 0x4ec
      memory: {0x4f0: 0100807f779ed645 cc674b69c2378554 02972260e7619f53}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 20
            8 4
        M#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0x2d562c01
            0x5a9b6fb6 0xb53adba8
    run: |
      BSTART.MSCATTER FP32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x4f0: a8db3ab5b66f9b5a 0100807fc2378554 012c562d}}
  - name: MSCATTER, type code 2
    given:
      a0: 0x49c
      memory: {0x49d: 20807f00c0835300 a03eaf0040f7f500 20e3460000f6c800 c02137}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 16
            20 8
        M#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0x8f34e000
            -64192 0x8cfe6000
    run: |
      BSTART.MSCATTER TF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x4a5: 60fe8c0040f7f500 e0348f00c07ac7}}
  - name: MSCATTER, type code 4
    given:
      a0: 0x45e
      memory: {0x45e: 017c68e32faa05fa cf4480af5f}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 0
            4 6
        M#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan -375.75
            0x9092 -32480
    run: |
      BSTART.MSCATTER FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x45e: dfdd68e39290eef7 cf44017c}}
  - name: MSCATTER, type code 17
    given:
      a0: 0x4dc
      memory: {0x4e0: 773ea8b951289640 e34b63b4750f3d71 c72e40dd08430aa0}
      tiles:
        T#1:
          dtype: U32
          rows: |
            20 16
            4 12
        M#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x0839ea3d 0xad6678e7
            0x2efd579f 0xadf699ff
    run: |
      BSTART.MSCATTER S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x4e0: 9f57fd2e51289640 ff99f6ade77866ad 3dea3908}}
  - name: MSCATTER, type code 26
    given:
      a0: 0x466
      memory: {0x466: 0798e456c82b2967 a0c4ea1cb489}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 2
            0 6
        M#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            29932 54159
            12913 5945
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x466: 71328fd3c82b3917 a0c4ec74}}
- rule: A reserved type code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: MSCATTER, reserved type code 15
    run: 0x78511181
  - name: MSCATTER, reserved type code 21
    run: 0xa8511181
  - name: MSCATTER, reserved type code 22
    run: 0xb0511181
  - name: MSCATTER, reserved type code 23
    run: 0xb8511181
  - name: MSCATTER, reserved type code 29
    run: 0xe8511181
  - name: MSCATTER, reserved type code 30
    run: 0xf0511181
  - name: MSCATTER, reserved type code 31
    run: 0xf8511181
- rule: No TLSU selector is above 14
  breaks: word-decodes
  cases:
  - name: selector bit 4 set
    run: 0xd1511181
    expect: {fault: IllegalInstruction}
