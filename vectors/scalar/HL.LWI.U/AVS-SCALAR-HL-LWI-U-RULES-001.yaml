id: AVS-SCALAR-HL-LWI-U-RULES-001
summary: "HL.LWI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LWI.U
origin: avs fill, with the model's results
run: hl.lwi.u [a0, 12], ->a1
expect: {a1: 0xffffffff9f2b1775}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffc, memory_size: 131072, memory: {0x10000: 157d610d}}
    run: hl.lwi.u [a0, 4], ->a1
    expect: {a1: 0xd617d15}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffc: 2daafa83}}
    run: hl.lwi.u [a0, -4], ->a1
    expect: {a1: 0xffffffff83faaa2d}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x610, a1: -91, memory: {0x61c: 75172b9f}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf0524b5af53fe6f6, GLOBAL_PTR: 0x1127543b4a35490b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8ba38745c6d10f4, ETEMP_ACR0: 0x37cb837e3d27f29f, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x7db], memory: {0x7e0: f3734845}}
    run: hl.lwi.u [t#1, 5], ->t
    expect: {t: [0x454873f3, 0x7db]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x51c], memory: {0x528: 87fa0a9b}}
    run: hl.lwi.u [t#4, 12], ->t
    expect: {t: [0xffffffff9b0afa87, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x937], memory: {0x940: c7c4ab16}}
    run: hl.lwi.u [u#1, 9], ->u
    expect: {u: [0x16abc4c7, 0x937]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xaed], memory: {0xaf0: 5d0a683b}}
    run: hl.lwi.u [u#4, 3], ->u
    expect: {u: [0x3b680a5d, 28, 29, 30]}
