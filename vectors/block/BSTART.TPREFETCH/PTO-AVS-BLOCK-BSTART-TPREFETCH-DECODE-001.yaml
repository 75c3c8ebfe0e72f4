id: PTO-AVS-BLOCK-BSTART-TPREFETCH-DECODE-001
summary: BSTART.TPREFETCH is selected by its fixed bits, and its reserved codes are illegal
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
cases:
- rule: The form's fixed bits start this operation, on the type in bits 31:27, and leave the numeric flags alone
  given: {a1: 8}
  cases:
  - name: TPREFETCH, type code 1
    given: {a0: 0x480, flags: invalid divide-by-zero overflow underflow inexact}
    run: |
      BSTART.TPREFETCH FP32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: TPREFETCH, type code 2
    given: {a0: 0x450, flags: invalid divide-by-zero overflow underflow inexact}
    run: |
      BSTART.TPREFETCH TF32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: TPREFETCH, type code 4
    given: {a0: 0x4d8, flags: invalid divide-by-zero overflow underflow inexact}
    run: |
      BSTART.TPREFETCH FP16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: TPREFETCH, type code 17
    given: {a0: 0x428, flags: invalid divide-by-zero overflow underflow inexact}
    run: |
      BSTART.TPREFETCH S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: TPREFETCH, type code 26
    given: {a0: 0x470, flags: invalid divide-by-zero overflow underflow inexact}
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: FP32 misaligned
    breaks: access-aligned
    given: {a0: 0x402}
    run: |
      BSTART.TPREFETCH FP32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: TF32 misaligned
    breaks: access-aligned
    given: {a0: 0x402}
    run: |
      BSTART.TPREFETCH TF32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: FP16 misaligned
    breaks: access-aligned
    given: {a0: 0x401}
    run: |
      BSTART.TPREFETCH FP16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x401}
  - name: S32 misaligned
    breaks: access-aligned
    given: {a0: 0x402}
    run: |
      BSTART.TPREFETCH S32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x402}
  - name: U16 misaligned
    breaks: access-aligned
    given: {a0: 0x401}
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x401}
- rule: A reserved type code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: TPREFETCH, reserved type code 15
    run: 0x78311181
  - name: TPREFETCH, reserved type code 21
    run: 0xa8311181
  - name: TPREFETCH, reserved type code 22
    run: 0xb0311181
  - name: TPREFETCH, reserved type code 23
    run: 0xb8311181
  - name: TPREFETCH, reserved type code 29
    run: 0xe8311181
  - name: TPREFETCH, reserved type code 30
    run: 0xf0311181
  - name: TPREFETCH, reserved type code 31
    run: 0xf8311181
- rule: No TLSU selector is above 14
  breaks: word-decodes
  cases:
  - name: selector bit 4 set
    run: 0xd1311181
    expect: {fault: IllegalInstruction}
