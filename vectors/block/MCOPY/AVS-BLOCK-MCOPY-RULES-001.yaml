id: AVS-BLOCK-MCOPY-RULES-001
summary: "MCOPY: bystanders, inside a bundle, routing, aliasing, nowhere"
instruction: MCOPY
origin: avs fill, with the model's results
run: MCOPY [a0, a1, a2]
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x600, a1: 0x407, a2: 4, memory: {0x407: b1b003c223e3}}
  expect: {memory: {0x600: b1b003c2}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2f729acda7cf8c40, GLOBAL_PTR: 0xb8483ad454390d5d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xac9e969344f4aec8, ETEMP_ACR0: 0x8009066b6fdf9804, EBARG_TPC_ACR0: 0}}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  given: {a0: 0x600, a1: 0x407}
  cases:
  - name: in a header
    given: {tpc: 0xfc, a2: 3, memory: {0x407: 5fb9a38856f1}}
    run: BSTART.STD FALL; MCOPY [a0, a1, a2]
    expect: {memory: {0x600: 5fb9a3}}
  - name: in a body
    given: {tpc: 0xf8, a2: 5, memory: {0x407: 8a5130916faf}}
    run: BSTART.FP FALL; csel zero, zero, zero, ->zero; MCOPY [a0, a1, a2]
    expect: {memory: {0x600: 8a5130916f}}
  - name: in a system bundle's body
    given: {tpc: 0xf8, a2: 3, memory: {0x407: 023d208c06fc}}
    run: BSTART.SYS FALL; fence.i; MCOPY [a0, a1, a2]
    expect: {memory: {0x600: 023d20}}
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, a2: 3, memory: {0x407: 8f40d4e78151}}
    run: BSTART COND, 0x480; setc.ne zero, zero; MCOPY [a0, a1, a2]
    expect: {memory: {0x600: 8f40d4}}
  - name: in a bundle that is read
    given: {tpc: 0xfc, a2: 4, memory: {0x407: 718727f3e32e}}
    run: BSTART.STD FALL; MCOPY [a0, a1, a2]; lsrget 0, ->s8
    expect:
    - {s8: 0xfc, memory: {0x600: 718727f3}}
    - {fault: BundleControl, memory: {0x600: 718727f3}}
  - name: in a bundle that is stopped
    given: {tpc: 0xfc, a2: 4, memory: {0x407: 04e105d9191a}}
    run: BSTART.STD FALL; MCOPY [a0, a1, a2]; BSTOP
    expect:
    - {memory: {0x600: 04e105d9}}
    - {fault: BundleControl, memory: {0x600: 04e105d9}}
  - name: in a bundle that is followed
    given: {tpc: 0xfc, a2: 4, memory: {0x407: e9d5bbe0892d}}
    run: BSTART.STD FALL; MCOPY [a0, a1, a2]; BSTART.STD FALL; BSTOP
    expect: {memory: {0x600: e9d5bbe0}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {a0: 0x600, a1: 0x407, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T to U
    given: {a2: 2, memory: {0x407: 6d7cb61b3720}}
    expect: {memory: {0x600: 6d7c}}
  - name: full queues, U to T
    given: {a2: 5, memory: {0x407: e861fbf118dc}}
    expect: {memory: {0x600: e861fbf118}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegSrc0 is zero
    given: {a0: 0x407, a1: 5, memory: {0x407: a67b29b5989a}}
    run: MCOPY [zero, a0, a1]
    expect: {memory: {0x0: a67b29b598}}
  - name: RegSrc1 is zero
    given: {a0: 0x600, a1: 4, memory: {0x0: bae2e0fcaeef}}
    run: MCOPY [a0, zero, a1]
    expect: {memory: {0x600: bae2e0fc}}
  - name: RegSrc2 is zero
    given: {a0: 0x600, a1: 0x407, memory: {0x407: 3928ad0df145}}
    run: MCOPY [a0, a1, zero]
    expect: {}
