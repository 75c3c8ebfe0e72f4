id: PTO-AVS-SCALAR-TESTSCALARDISPATCHEFFECTS-EXECUTION-001
summary: "PROGRAM: ADD modifiers, MUL products, SRA amounts, XOR limits"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  given: {sp: 0x6fb9bf454831ddd3, a0: 0x621f1c698168532f, a4: 0xa95b7ae16be72c18}
  cases:
  - name: ADD, .sw, a negative word by 0 to a positive word by 31
    run: add sp, a0.sw, ->a1; add sp, a0.sw<<28, ->a2; add sp, a0.sw<<31, ->a3; add sp, a4.sw, ->a5; add sp, a4.sw<<28, ->a6; add sp, a4.sw<<31, ->a7
    expect: {a1: 0x6fb9bf44c99a3102, a2: 0x67d044783831ddd3, a3: 0x306de8dcc831ddd3, a5: 0x6fb9bf45b41909eb, a6: 0x76783206c831ddd3, a7: 0xa5ad55514831ddd3}
  - name: ADD, .neg, a negative word by 0 to the smallest
    given: {s1: 1, s3: -1, s5: 0x7fffffffffffffff, s7: 0x8000000000000000}
    run: |
      add sp, a0.neg, ->a1
      add sp, a0.neg<<30, ->a2
      add sp, a0.neg<<31, ->a3
      add sp, a4.neg, ->a5
      add sp, a4.neg<<30, ->a6
      add sp, a4.neg<<31, ->a7
      add sp, ra.neg, ->s0
      add sp, s1.neg, ->s2
      add sp, s3.neg, ->s4
      add sp, s5.neg, ->s6
      add sp, s7.neg, ->s8
    expect: {a1: 0xd9aa2dbc6c98aa4, a2: 0xf5faa798831ddd3, a3: 0xaf0595adc831ddd3, a5: 0xc65e4463dc4ab1bb, a6: 0x14bff43f4831ddd3, a7: 0xb9c629394831ddd3, s0: 0x6fb9bf454831ddd3, s2: 0x6fb9bf454831ddd2, s4: 0x6fb9bf454831ddd4, s6: 0xefb9bf454831ddd4, s8: 0xefb9bf454831ddd3}
- rule: Every partial product counts, with its sign; a long form gives the low half first
  cases:
  - name: MUL, -1 and 2
    given: {a0: -1, a1: 2, a2: -91}
    run: mul a0, a1, ->a2
    expect: {a2: -2}
- rule: Bits that leave are lost, and only an arithmetic shift brings in the sign
  cases:
  - name: SRA, the limits, all ones to zero
    given: {sp: -1, a0: 63, a2: 0x8000000000000000, a4: 0x80000000, a5: 1, ra: 8}
    run: sra sp, a0, ->a1; sra a2, a0, ->a3; sra a4, a5, ->a6; sra a7, ra, ->s0
    expect: {a1: -1, a3: -1, a6: 0x40000000}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: XOR, the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      xor sp, sp, ->a0
      xor sp, a1, ->a2
      xor sp, a3, ->a4
      xor sp, a5, ->a6
      xor sp, a7, ->ra
      xor a1, sp, ->s0
      xor a1, a1, ->s1
      xor a1, a3, ->s2
      xor a1, a5, ->s3
      xor a1, a7, ->s4
      xor a3, sp, ->s5
      xor a3, a1, ->s6
      xor a3, a3, ->s7
      xor a3, a5, ->s8
      xor a3, a7, ->x0
      xor a5, sp, ->x1
    expect: {a2: 1, a4: -1, a6: 0x7fffffffffffffff, ra: 0x8000000000000000, s0: 1, s2: -2, s3: 0x7ffffffffffffffe, s4: 0x8000000000000001, s5: -1, s6: -2, s8: 0x8000000000000000, x0: 0x7fffffffffffffff, x1: 0x7fffffffffffffff}
