id: PTO-AVS-SCALAR-MULUW-PRODUCT-001
summary: MULUW at the limits of its factors
instruction: MULUW
origin: avs fill, with the model's results
run: muluw a0, a1, ->a2
cases:
- rule: The product is cut to its low half. Only low words count, and a result is sign-extended
  given: {a2: -91}
  cases:
  - name: zeros
    given: {a0: 0xe51c173f00000000, a1: 0xe155326b00000000}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x577f775ffffffff, a1: 0x65276865ffffffff}
    expect: {a2: 1}
  - name: 0 and -1
    given: {a0: 0x89f169d100000000, a1: 0x2c9b555fffffffff}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: 0x2f91f60fffffffff, a1: 0xc2e922cd00000000}
    expect: {a2: 0}
  - name: "-1 and 1"
    given: {a0: 0x3a900c5ffffffff, a1: 0xadb13ddd00000001}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0x984853a57fffffff, a1: 0xba3b613100000001}
    expect: {a2: 0x7fffffff}
  - name: the largest and the smallest
    given: {a0: 0xe15b3ab77fffffff, a1: 0x21b760e180000000}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest and the largest
    given: {a0: 0x7f855c2980000000, a1: 0x813986f17fffffff}
    expect: {a2: 0xffffffff80000000}
  - name: equal upper halves
    given: {a0: 0xc479dbf512927fff, a1: 0xf8e7645b12928001}
    expect: {a2: 0x3fffffff}
  - name: positive and negative
    given: {a0: 0xd71c19b96e15e360, a1: 0x600236e5a796a0f4}
    expect: {a2: 0x7538b780}
  - name: negative and positive
    given: {a0: 0x32d24679ade62892, a1: 0xf45e72a1642ebd5b}
    expect: {a2: 0xf0035e6}
  - name: 1 and -1
    given: {a0: 0xc7c294c900000001, a1: 0xb73fd37ffffffff}
    expect: {a2: -1}
  - name: "-1 and 2"
    given: {a0: 0xc13393dffffffff, a1: 0xd1f389a900000002}
    expect: {a2: -2}
  - name: the smallest and -1
    given: {a0: 0x2c397a5f80000000, a1: 0x13cb8e29ffffffff}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest twice
    given: {a0: 0x33e0a0d780000000, a1: 0x6a14856d80000000}
    expect: {a2: 0}
  - name: the largest twice
    given: {a0: 0xd9e7ff417fffffff, a1: 0xc7d850fb7fffffff}
    expect: {a2: 1}
  - name: both negative
    given: {a0: 0x5ea6379fb0c302f4, a1: 0x3d09f5719ee21006}
    expect: {a2: 0xffffffff882951b8}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: -1}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0}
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
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xfdb6972db504661a], u: [28, 29, 30, 0xa29993ea0e153c0]}
    run: muluw t#4, u#4, ->u
    expect: {u: [0x2d410180, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xc88bea0662e0150a], u: [28, 29, 30, 0xc15a4eb2a645db6a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: muluw u#4, t#4, ->t
    expect: {t: [0xffffffffca7a4424, 24, 25, 26]}
  - name: U to U
    given: {u: [0x5ee20260ab7ce2c5, 0xefca3d587ec7959a]}
    run: muluw u#1, u#2, ->u
    expect: {u: [0x16401382, 0x5ee20260ab7ce2c5, 0xefca3d587ec7959a]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x4ec67a7d50523229, x3: 0x9f0198fdb6e46baf}
    run: muluw x3, a0, ->x3
    expect: {x3: 0x15ab6d07}
  - name: RegDst is SrcR
    given: {a0: 0xa2eedeed35f0ff1c, x3: 0x504973f08c1bbb0f}
    run: muluw a0, x3, ->x3
    expect: {x3: 0x6b6c66a4}
  - name: one register in every source
    given: {a0: -91, x3: 0xb64e326821b6eb96}
    run: muluw x3, x3, ->a0
    expect: {a0: 0x7e14bbe4}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xc53e58fa01b1c7e4, a1: -91}
    run: muluw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x26c74b52f7fdc483, a1: -91}
    run: muluw a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x5a3c00b1060e5cf4, a1: 0x22e677341ee58284}
    run: muluw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xa9d8ac6f15b86c61, a1: 0x3cad1587a306320b, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      muluw a0, a1, ->discard28
      muluw a0, a1, ->discard25
      muluw a0, a1, ->discard24
      muluw a0, a1, ->discard27
      muluw a0, a1, ->discard29
      muluw a0, a1, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x910bc87d46bdd17, t: [0x3c5959d41857f502]}
    run: muluw t#1, a0, ->t; muluw t#1, a0, ->t
    expect: {t: [0x5844b522, 0x2e3fbd2e, 0x3c5959d41857f502]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x1ecdea1382a2d29f, 30, 31]}
    run: muluw t#2, u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0xf98dca818d5687d1, 25, 26, 27], u: [28]}
    run: muluw t#1, u#2, ->a0
