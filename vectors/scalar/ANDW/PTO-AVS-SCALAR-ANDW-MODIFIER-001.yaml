id: PTO-AVS-SCALAR-ANDW-MODIFIER-001
summary: ANDW with each modifier and shift, and with none
instruction: ANDW
origin: avs fill, with the model's results
given: {a2: -91}
run: andw a0, a1, ->a2
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  cases:
  - name: ".sw, a negative word"
    given: {a0: -1, a1: 0x23dc2b67a65bf2b7}
    run: andw a0, a1.sw, ->a2
    expect: {a2: 0xffffffffa65bf2b7}
  - name: ".sw, a positive word"
    given: {a0: -1, a1: 0xe295625749c1d70c}
    run: andw a0, a1.sw<<5, ->a2
    expect: {a2: 0x383ae180}
  - name: ".sw, shifted by 31"
    given: {a0: 0x7a1a7583dc839fed, a1: 0x40d42773890f96cd}
    run: andw a0, a1.sw<<31, ->a2
    expect: {a2: 0xffffffff80000000}
  - name: ".uw, a negative word"
    given: {a0: -1, a1: 0x1d329321a8ab8d83}
    run: andw a0, a1.uw, ->a2
    expect: {a2: 0xffffffffa8ab8d83}
  - name: ".uw, a positive word"
    given: {a0: -1, a1: 0xb1a4638975eb0ded}
    run: andw a0, a1.uw<<28, ->a2
    expect: {a2: 0xffffffffd0000000}
  - name: ".uw, shifted by 31"
    given: {a0: 0x79f4999c42382b79, a1: 0x7a91b033b53e8c9f}
    run: andw a0, a1.uw<<31, ->a2
    expect: {a2: 0}
  - name: ".not, a negative word"
    given: {a0: -1, a1: 0x491e40ef8f559a8b}
    run: andw a0, a1.not, ->a2
    expect: {a2: 0x70aa6574}
  - name: ".not, a positive word"
    given: {a0: -1, a1: 0xd1385e877c8bbdb5}
    run: andw a0, a1.not<<30, ->a2
    expect: {a2: 0xffffffff80000000}
  - name: ".not, shifted by 31"
    given: {a0: 0xaccdf9e45a1939c0, a1: 0x55491819853c77f7}
    run: andw a0, a1.not<<31, ->a2
    expect: {a2: 0}
  - name: no modifier, a negative word
    given: {a0: -1, a1: 0x636db579b58146d6}
    expect: {a2: 0xffffffffb58146d6}
  - name: no modifier, a positive word
    given: {a0: -1, a1: 0xd7b4461f70b83d18}
    run: andw a0, a1<<19, ->a2
    expect: {a2: 0xffffffffe8c00000}
  - name: no modifier, shifted by 31
    given: {a0: 0xc82eff0c60b204b8, a1: 0x2e3c17af831e66e3}
    run: andw a0, a1<<31, ->a2
    expect: {a2: 0}
  - name: ".not of 0"
    given: {a0: 0xfc6ce0588b50fc31}
    run: andw a0, a1.not<<1, ->a2
    expect: {a2: 0xffffffff8b50fc30}
  - name: ".not of the smallest"
    given: {a0: 0xb848eaf1ebcf3972, a1: 0xffffffff80000000}
    run: andw a0, a1.not, ->a2
    expect: {a2: 0x6bcf3972}
- rule: Only low words count, and the result is sign-extended
  cases:
  - name: zeros
    given: {a0: 0xca0a5a2700000000, a1: 0xbeababdb00000000}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x42301811ffffffff, a1: 0x2784829dffffffff}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0xf7f9c76500000000, a1: 0x6f907b77ffffffff}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: 0x599489b5ffffffff, a1: 0xde4cca6900000000}
    expect: {a2: 0}
  - name: "-1 and 1"
    given: {a0: 0x1d535997ffffffff, a1: 0xd02fdab900000001}
    expect: {a2: 1}
  - name: the largest and 1
    given: {a0: 0xb3b210317fffffff, a1: 0x94acb92300000001}
    expect: {a2: 1}
  - name: the largest and the smallest
    given: {a0: 0xec418bdf7fffffff, a1: 0x3e4d48b780000000}
    expect: {a2: 0}
  - name: the smallest and the largest
    given: {a0: 0xf30c5d980000000, a1: 0xb60316c17fffffff}
    expect: {a2: 0}
  - name: equal upper halves
    given: {a0: 0x44c0cdb58bed7fff, a1: 0x4236ac338bed8001}
    expect: {a2: 0xffffffff8bed0001}
  - name: positive and negative
    given: {a0: 0x8d87546d7e0c7fac, a1: 0x63626a07a1a0a754}
    expect: {a2: 0x20002704}
  - name: negative and positive
    given: {a0: 0x284554fbb896e7dd, a1: 0xb7ae165346501660}
    expect: {a2: 0x100640}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 1}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 1}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0xffffffff80000000}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
