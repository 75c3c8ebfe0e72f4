id: AVS-SCALAR-BWT-RULES-001
summary: "BWT: bystanders, every gpr, routing, aliasing, threefold aliasing, nowhere"
instruction: BWT
origin: avs fill, with the model's results
run: BSTART.SYS FALL; bwt a0
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xaca}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x176d9e55593c4310, GLOBAL_PTR: 0xff6975a2c6f2d916}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x63905ac81ba800b7, ETEMP_ACR0: 0x7e33c103703da00a, EBARG_TPC_ACR0: 0}}
- rule: Any GPR can be its source
  cases:
  - name: each in turn
    given: {sp: 0xb01, a0: 0xa02, a1: 0xac3, a2: 0xb84, a3: 0xb05, a4: 0xac6, a5: 0xa87, a6: 0xbc8, a7: 0xa89, ra: 0xa0a, s0: 0xa8b, s1: 0xb0c, s2: 0xb4d, s3: 0xace, s4: 0xacf, s5: 0xa90, s6: 0xbd1, s7: 0xb12, s8: 0xb93, x0: 0xbd4, x1: 0xa55, x2: 0xb16, x3: 0xb57}
    run: |
      BSTART.SYS FALL
      bwt zero
      bwt sp
      bwt a0
      bwt a1
      bwt a2
      bwt a3
      bwt a4
      bwt a5
      bwt a6
      bwt a7
      bwt ra
      bwt s0
      bwt s1
      bwt s2
      bwt s3
      bwt s4
      bwt s5
      bwt s6
      bwt s7
      bwt s8
      bwt x0
      bwt x1
      bwt x2
      bwt x3
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART.SYS FALL
      addi zero, 0xb52, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      bwt t#4
    expect: {t: [24, 25, 26, 0xb52], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART.SYS FALL
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xa14, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      bwt u#4
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xa14]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART.SYS FALL; bwt zero
