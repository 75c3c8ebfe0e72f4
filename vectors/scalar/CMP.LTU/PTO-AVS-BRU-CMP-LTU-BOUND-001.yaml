id: PTO-AVS-BRU-CMP-LTU-BOUND-001
summary: CMP.LTU at the limits of its operands, and where it faults
instruction: CMP.LTU
origin: avs fill, with the model's results
run: cmp.ltu a0, a1, ->a2
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a2: -91}
  cases:
  - name: equal to 0
    expect: {a2: 0}
  - name: one less than 0
    given: {a0: -1}
    expect: {a2: 0}
  - name: equal to 1
    given: {a0: 1, a1: 1}
    expect: {a2: 0}
  - name: one less than 1
    given: {a1: 1}
    expect: {a2: 1}
  - name: equal to -1
    given: {a0: -1, a1: -1}
    expect: {a2: 0}
  - name: one less than -1
    given: {a0: -2, a1: -1}
    expect: {a2: 1}
  - name: equal to the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 0}
  - name: one less than the largest
    given: {a0: 0x7ffffffffffffffe, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
  - name: equal to the smallest
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: one less than the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 1}
  - name: only bit 7 differs
    given: {a0: 0x6ea6bc78bfa1891a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 1}
  - name: only bit 13 differs
    given: {a0: 0x6ea6bc78bfa1a99a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 0}
  - name: only bit 16 differs
    given: {a0: 0x6ea6bc78bfa0899a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 1}
  - name: only bit 31 differs
    given: {a0: 0x6ea6bc783fa1899a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 1}
  - name: only bit 32 differs
    given: {a0: 0x6ea6bc79bfa1899a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 0}
  - name: only bit 41 differs
    given: {a0: 0x6ea6be78bfa1899a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 0}
  - name: only bit 54 differs
    given: {a0: 0x6ee6bc78bfa1899a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 0}
  - name: only bit 63 differs
    given: {a0: 0xeea6bc78bfa1899a, a1: 0x6ea6bc78bfa1899a}
    expect: {a2: 0}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {a2: 0}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {a2: 0}
  - name: bit 31 against 1
    given: {a0: 0x80000000, a1: 1}
    expect: {a2: 0}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 1}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 1}
- rule: Codes 1 and 2 extend SrcR's low word; 3 inverts it for AND and OR alone
  given: {a2: -91}
  run: cmp.ltu a0, a1.sw, ->a2
  cases:
  - name: equal to a negative word
    given: {a0: 0x1ccfec5f9ee557a6, a1: 0x1ccfec5f9ee557a6}
    run: cmp.ltu a0, a1, ->a2
    expect: {a2: 0}
  - name: one less than a negative word
    given: {a0: 0x1ccfec5f9ee557a5, a1: 0x1ccfec5f9ee557a6}
    run: cmp.ltu a0, a1, ->a2
    expect: {a2: 1}
  - name: equal to a negative word, .sw
    given: {a0: 0xffffffff95380987, a1: 0x1350baa795380987}
    expect: {a2: 0}
  - name: one less than a negative word, .sw
    given: {a0: 0xffffffff95380986, a1: 0x1350baa795380987}
    expect: {a2: 1}
  - name: equal to a positive word, .sw
    given: {a0: 0x726cc036, a1: 0x93ddd79b726cc036}
    expect: {a2: 0}
  - name: one less than a positive word, .sw
    given: {a0: 0x726cc035, a1: 0x93ddd79b726cc036}
    expect: {a2: 1}
  - name: equal to a negative word, .uw
    given: {a0: 0x979a4aa9, a1: 0x7ed1b421979a4aa9}
    run: cmp.ltu a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: one less than a negative word, .uw
    given: {a0: 0x979a4aa8, a1: 0x7ed1b421979a4aa9}
    run: cmp.ltu a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: equal to a positive word, .uw
    given: {a0: 0x4483bb4f, a1: 0xe88a34954483bb4f}
    run: cmp.ltu a0, a1.uw, ->a2
    expect: {a2: 0}
  - name: one less than a positive word, .uw
    given: {a0: 0x4483bb4e, a1: 0xe88a34954483bb4f}
    run: cmp.ltu a0, a1.uw, ->a2
    expect: {a2: 1}
  - name: equal to a negative word, .alias3
    given: {a0: 0x4a6e0a7fbc13c52f, a1: 0x4a6e0a7fbc13c52f}
    run: cmp.ltu a0, a1.alias3, ->a2
    expect: {a2: 0}
  - name: one less than a negative word, .alias3
    given: {a0: 0x4a6e0a7fbc13c52e, a1: 0x4a6e0a7fbc13c52f}
    run: cmp.ltu a0, a1.alias3, ->a2
    expect: {a2: 1}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa3c4c37f399e6c05], u: [28, 29, 30, 0xa3c4c37f399e6c06]}
    run: cmp.ltu t#4, u#4.alias3, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xa1e70989d2ee768d], u: [28, 29, 30, 0xa1e70989d2ee768d], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: cmp.ltu u#4, t#4.alias3, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0x4962770ac0ec3763, 0x4962770ac0ec3764]}
    run: cmp.ltu u#1, u#2, ->u
    expect: {u: [1, 0x4962770ac0ec3763, 0x4962770ac0ec3764]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xd93989441aae49bb, x3: 0xd93989441aae49bb}
    run: cmp.ltu x3, a0.alias3, ->x3
    expect: {x3: 0}
  - name: RegDst is SrcR
    given: {a0: 0xc9d3d12a8d06fe35, x3: 0xc9d3d12a8d06fe36}
    run: cmp.ltu a0, x3, ->x3
    expect: {x3: 1}
  - name: one register in every source
    given: {a0: -91, x3: 0xa6ae9beb94e51f3e}
    run: cmp.ltu x3, x3.sw, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x2721590afda3c7f3, a1: -91}
    run: cmp.ltu zero, a0.alias3, ->a1
    expect: {a1: 1}
  - name: SrcR is zero
    given: {a0: 0x11124f53, a1: -91}
    run: cmp.ltu a0, zero.uw, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0xcbf7aeee, a1: 0xe554f11ecbf7aeee}
    run: cmp.ltu a0, a1.uw, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x21089730, a1: 0xd95dfc1921089730, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.ltu a0, a1.sw, ->discard29
      cmp.ltu a0, a1.sw, ->discard24
      cmp.ltu a0, a1.sw, ->discard27
      cmp.ltu a0, a1.sw, ->discard28
      cmp.ltu a0, a1.sw, ->discard26
      cmp.ltu a0, a1.sw, ->discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x6a8dcaaab238558b, 30, 31]}
    run: cmp.ltu t#1, u#2.alias3, ->a0
  - name: SrcR finds no u#1
    given: {t: [0xe6ddd765, 25, 26, 27]}
    run: cmp.ltu t#1, u#1.uw, ->a0
