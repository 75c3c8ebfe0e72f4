id: AVS-SCALAR-HL-SHIP-RULES-001
summary: "HL.SHIP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SHIP
origin: avs fill, with the model's results
run: hl.ship a0, a1, [a2, 4]
expect: {memory: {0x838: ae09ea6c}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xc4f4e23823c576ed, a1: 0xb8ff566e84a430a6, a2: 0xfffe, memory_size: 131072, memory: {0x10000: cb5605e0}}
    run: hl.ship a0, a1, [a2, 1]
    expect: {memory: {0x10000: ed76a630}}
  - name: down across 64 KiB
    given: {a0: 0x2838e45815e3c714, a1: 0x78799642bc890a49, a2: 0x30000, memory_size: 262144, memory: {0x2fffe: 61127df7}}
    run: hl.ship a0, a1, [a2, -1]
    expect: {memory: {0x2fffe: 14c7490a}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x2e2b938ecb1109ae, a1: 0x60386bdc12bf6cea, a2: 0x830, memory: {0x838: 3b998fb6}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4814fcf314801a25, GLOBAL_PTR: 0xda75602fd966fb44}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x71989d8cddffb39, ETEMP_ACR0: 0x2026043f08d1ea29, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xae8], memory: {0xaee: 0f8e114d}}
    run: hl.ship t#1, t#1, [t#1, 3]
    expect: {memory: {0xaee: e80ae80a}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xac8], memory: {0xad6: f5058f8b}}
    run: hl.ship t#4, t#4, [t#4, 7]
    expect: {memory: {0xad6: c80ac80a}}
  - name: all from u#1
    given: {u: [0x6c8], memory: {0x6c4: 13de2991}}
    run: hl.ship u#1, u#1, [u#1, -2]
    expect: {memory: {0x6c4: c806c806}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x634], memory: {0x61a: ed59fdcd}}
    run: hl.ship u#4, u#4, [u#4, -13]
    expect: {memory: {0x61a: 34063406}}
