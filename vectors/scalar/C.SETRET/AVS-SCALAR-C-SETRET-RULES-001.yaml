id: AVS-SCALAR-C-SETRET-RULES-001
summary: "C.SETRET: bystanders, every code"
instruction: C.SETRET
origin: avs fill, with the model's results
given: {ra: -91}
run: c.setret 14, ->ra
expect: {ra: 0x11c}
cases:
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5a15262597729b2f, GLOBAL_PTR: 0xaed46d25be4a4687}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa6cc5da8f5a7f39b, ETEMP_ACR0: 0xcfabd41d83496fc, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    run: c.setret 0, ->ra
    expect: {ra: 0x100}
  - name: turn 1
    run: c.setret 1, ->ra
    expect: {ra: 0x102}
  - name: turn 2
    run: c.setret 2, ->ra
    expect: {ra: 0x104}
  - name: turn 3
    run: c.setret 3, ->ra
    expect: {ra: 0x106}
  - name: turn 4
    run: c.setret 4, ->ra
    expect: {ra: 0x108}
  - name: turn 5
    run: c.setret 5, ->ra
    expect: {ra: 0x10a}
  - name: turn 6
    run: c.setret 6, ->ra
    expect: {ra: 0x10c}
  - name: turn 7
    run: c.setret 7, ->ra
    expect: {ra: 0x10e}
  - name: turn 8
    run: c.setret 8, ->ra
    expect: {ra: 0x110}
  - name: turn 9
    run: c.setret 9, ->ra
    expect: {ra: 0x112}
  - name: turn 10
    run: c.setret 10, ->ra
    expect: {ra: 0x114}
  - name: turn 11
    run: c.setret 11, ->ra
    expect: {ra: 0x116}
  - name: turn 12
    run: c.setret 12, ->ra
    expect: {ra: 0x118}
  - name: turn 13
    run: c.setret 13, ->ra
    expect: {ra: 0x11a}
  - name: turn 14
  - name: turn 15
    run: c.setret 15, ->ra
    expect: {ra: 0x11e}
  - name: turn 16
    run: c.setret 16, ->ra
    expect: {ra: 0x120}
  - name: turn 17
    run: c.setret 17, ->ra
    expect: {ra: 0x122}
  - name: turn 18
    run: c.setret 18, ->ra
    expect: {ra: 0x124}
  - name: turn 19
    run: c.setret 19, ->ra
    expect: {ra: 0x126}
  - name: turn 20
    run: c.setret 20, ->ra
    expect: {ra: 0x128}
  - name: turn 21
    run: c.setret 21, ->ra
    expect: {ra: 0x12a}
  - name: turn 22
    run: c.setret 22, ->ra
    expect: {ra: 0x12c}
  - name: turn 23
    run: c.setret 23, ->ra
    expect: {ra: 0x12e}
  - name: turn 24
    run: c.setret 24, ->ra
    expect: {ra: 0x130}
  - name: turn 25
    run: c.setret 25, ->ra
    expect: {ra: 0x132}
  - name: turn 26
    run: c.setret 26, ->ra
    expect: {ra: 0x134}
  - name: turn 27
    run: c.setret 27, ->ra
    expect: {ra: 0x136}
  - name: turn 28
    run: c.setret 28, ->ra
    expect: {ra: 0x138}
  - name: turn 29
    run: c.setret 29, ->ra
    expect: {ra: 0x13a}
  - name: turn 30
    run: c.setret 30, ->ra
    expect: {ra: 0x13c}
  - name: turn 31
    run: c.setret 31, ->ra
    expect: {ra: 0x13e}
