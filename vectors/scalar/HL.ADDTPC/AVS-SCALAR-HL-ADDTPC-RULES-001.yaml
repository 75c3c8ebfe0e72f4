id: AVS-SCALAR-HL-ADDTPC-RULES-001
summary: "HL.ADDTPC: bystanders, own queue, aliasing, threefold aliasing"
instruction: HL.ADDTPC
origin: avs fill, with the model's results
run: hl.addtpc -0x5b75ae1d, ->a0
expect: {a0: 0xfffffa48a51e3100}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: -91}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xeed1ec60a7262a37, GLOBAL_PTR: 0x3e84811f83f8305d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa2fea51549dabb53, ETEMP_ACR0: 0xf23852b2e48e75c9, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    run: "(hl.addtpc -0x5e8f1402, ->t)*2"
    expect: {t: [0xfffffa170ebfe106, 0xfffffa170ebfe100]}
  - name: all from u#1
    run: "(hl.addtpc 0x4fc418ec, ->u)*2"
    expect: {u: [0x4fc418ec106, 0x4fc418ec100]}
