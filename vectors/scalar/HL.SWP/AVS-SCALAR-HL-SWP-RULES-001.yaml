id: AVS-SCALAR-HL-SWP-RULES-001
summary: "HL.SWP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SWP
origin: avs fill, with the model's results
run: hl.swp a0, a1, [a2, a3<<2]
expect: {memory: {0x8f8: 24b6af05f82b130a}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x7f5dc4e618e9ba3b, a1: 0x8ac457e6030b17dd, a2: 0xfffc, a3: 1, memory_size: 131072, memory: {0x10000: 1ff7f1f4d34c47be}}
    expect: {memory: {0x10000: 3bbae918dd170b03}}
  - name: down across 64 KiB
    given: {a0: 0x2c1fd26e1b190d6a, a1: 0xc2af69a00fc9d8a7, a2: 0x30000, a3: -1, memory_size: 262144, memory: {0x2fffc: d520efb4034762bd}}
    expect: {memory: {0x2fffc: 6a0d191ba7d8c90f}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x32a99805afb624, a1: 0xe49ae5730a132bf8, a2: 0x8bc, a3: 15, memory: {0x8f8: 59299d6a7ff29e61}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc456096ce9a53993, GLOBAL_PTR: 0x8a27f97a3d4cba06}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x10c6daf2a2f86f0a, ETEMP_ACR0: 0x2fdfa10d10f805e0, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x1d8], memory: {0x938: bbae3031c392d55c}}
    run: hl.swp t#1, t#1, [t#1, t#1<<2]
    expect: {memory: {0x938: d8010000d8010000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x1b0], memory: {0x870: 93a557e3f57ae18b}}
    run: hl.swp t#4, t#4, [t#4, t#4<<2]
    expect: {memory: {0x870: b0010000b0010000}}
  - name: all from u#1
    given: {u: [0x208], memory: {0xa28: 77f207a6a387c745}}
    run: hl.swp u#1, u#1, [u#1, u#1<<2]
    expect: {memory: {0xa28: 0802000008020000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xf8], memory: {0x4d8: e1247ac69fe5c0ad}}
    run: hl.swp u#4, u#4, [u#4, u#4<<2]
    expect: {memory: {0x4d8: f8000000f8000000}}
