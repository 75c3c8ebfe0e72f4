id: PTO-AVS-SCALAR-ALU-TOTALITY-001
summary: "PROGRAM: DIV totality, REMUW totality, SLL masked counts, ADDW limits"
instruction: PROGRAM
origin: avs fill, with the model's results
run: div a0, a1, ->a2
expect: {a2: 0}
cases:
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  cases:
  - name: DIV, 0 by 0
  - name: DIV, the largest by 0
    given: {a0: 0x7fffffffffffffff}
  - name: REMUW, 0 by 0
    given: {a0: 0xd99c104300000000, a1: 0xdac717c900000000}
    run: remuw a0, a1, ->a2
- rule: The count is taken modulo the width
  cases:
  - name: SLL, negative, by the width to by every unused bit and 5
    given: {sp: 0x80867d40ab092291, a0: 64, a2: 65, a4: 0x80, a6: -1, ra: 0x100000003, s1: -59}
    run: sll sp, a0, ->a1; sll sp, a2, ->a3; sll sp, a4, ->a5; sll sp, a6, ->a7; sll sp, ra, ->s0; sll sp, s1, ->s2
    expect: {a1: 0x80867d40ab092291, a3: 0x10cfa8156124522, a5: 0x80867d40ab092291, a7: 0x8000000000000000, s0: 0x433ea0558491488, s2: 0x10cfa81561245220}
- rule: A result wraps at its width; a word form takes low words, and sign-extends
  cases:
  - name: ADDW, the limits, 0 and 0 to the largest and 0
    given: {sp: 0xc42cf6af00000000, a1: 0x912c723d00000001, a3: 0x498e879fffffffff, a5: 0xdb12ae7b7fffffff, a7: 0x3475336980000000}
    run: |
      addw sp, sp, ->a0
      addw sp, a1, ->a2
      addw sp, a3, ->a4
      addw sp, a5, ->a6
      addw sp, a7, ->ra
      addw a1, sp, ->s0
      addw a1, a1, ->s1
      addw a1, a3, ->s2
      addw a1, a5, ->s3
      addw a1, a7, ->s4
      addw a3, sp, ->s5
      addw a3, a1, ->s6
      addw a3, a3, ->s7
      addw a3, a5, ->s8
      addw a3, a7, ->x0
      addw a5, sp, ->x1
    expect: {a2: 1, a4: -1, a6: 0x7fffffff, ra: 0xffffffff80000000, s0: 1, s1: 2, s3: 0xffffffff80000000, s4: 0xffffffff80000001, s5: -1, s7: -2, s8: 0x7ffffffe, x0: 0x7fffffff, x1: 0x7fffffff}
