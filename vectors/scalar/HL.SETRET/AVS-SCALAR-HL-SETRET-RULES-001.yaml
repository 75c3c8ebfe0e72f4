id: AVS-SCALAR-HL-SETRET-RULES-001
summary: "HL.SETRET: bystanders, every code"
instruction: HL.SETRET
origin: avs fill, with the model's results
given: {ra: -91}
run: hl.setret 0x8fd6b235, ->ra
expect: {ra: 0x11fad656a}
cases:
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8be7a0e33bc8e8df, GLOBAL_PTR: 0xecb75172bf6ebe23}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6d649ee2940aef21, ETEMP_ACR0: 0xf9162f8bc1ba74e9, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    run: hl.setret 0x7945dac5, ->ra
    expect: {ra: 0xf28bb68a}
  - name: turn 1
    run: hl.setret 0, ->ra
    expect: {ra: 0x100}
  - name: turn 2
    run: hl.setret 1, ->ra
    expect: {ra: 0x102}
  - name: turn 3
    run: hl.setret 0xffffffff, ->ra
    expect: {ra: 0x2000000fe}
  - name: turn 4
    run: hl.setret 0x7fffffff, ->ra
    expect: {ra: 0x1000000fe}
  - name: turn 5
    run: hl.setret 0x80000000, ->ra
    expect: {ra: 0x100000100}
