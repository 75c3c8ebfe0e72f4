id: AVS-SCALAR-ASSERT-RULES-001
summary: "ASSERT: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: ASSERT
origin: avs fill, with the model's results
run: BSTART.SYS FALL; assert a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5016a9bec1a43151}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x24604bdb38a3760d, GLOBAL_PTR: 0x5dbb085749b50915}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xac52170446035e1e, ETEMP_ACR0: 0x1f5d5802d9242a71, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0x7d1c90cf70e67a01, a0: 0x42073a0ff2d5bc42, a1: 0x615cde0af8e39403, a2: 0x64099fed0bca6ec4, a3: 0x5246d0ca8d009105, a4: 0x55abfb2d4dd3dc06, a5: 0x6f8a6c127bd39e07, a6: 0x51a7e93e191da348, a7: 0x53b6382fe3d22a09, ra: 0x65e376e08d4d908a, s0: 0x79a16c3ad4927b8b, s1: 0x6c47b7ef597f9e0c, s2: 0x7e1d9c3054836a0d, s3: 0x55c9645fcb68d54e, s4: 0x56ac1f4e9dff2a4f, s5: 0x5768e0007027da50, s6: 0x622959b7fd6d2491, s7: 0x5eec2f44fed24852, s8: 0x55c573cadc752113, x0: 0x49e0f30c45489a54, x1: 0x4b66524437565d55, x2: 0x78f1ef63b19f3ed6, x3: 0x7785b67e8f956c17}
    run: |
      BSTART.SYS FALL
      assert sp
      assert a0
      assert a1
      assert a2
      assert a3
      assert a4
      assert a5
      assert a6
      assert a7
      assert ra
      assert s0
      assert s1
      assert s2
      assert s3
      assert s4
      assert s5
      assert s6
      assert s7
      assert s8
      assert x0
      assert x1
      assert x2
      assert x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0x6930372279f91642}
    run: |
      BSTART.SYS FALL
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      assert t#4
    expect: {t: [24, 25, 26, 0x6930372279f91643], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x3: 0x6c298870838ca17f}
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x3, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      assert u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x6c298870838ca180]}
