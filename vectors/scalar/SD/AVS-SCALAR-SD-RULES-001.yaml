id: AVS-SCALAR-SD-RULES-001
summary: "SD: high addresses, bystanders, own queue, threefold aliasing"
instruction: SD
origin: avs fill, with the model's results
run: sd a0, [a1, a2<<3]
expect: {memory: {0x918: 5e2edf5718282d1f}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x8942d79049b06e5, a1: 0xfff8, a2: 1, memory_size: 131072, memory: {0x10000: af8a788827187068}}
    expect: {memory: {0x10000: e5069b04792d9408}}
  - name: down across 64 KiB
    given: {a0: 0xcbb490f75c3bbebc, a1: 0x30000, a2: -1, memory_size: 262144, memory: {0x2fff8: f5daf72573f72695}}
    expect: {memory: {0x2fff8: bcbe3b5cf790b4cb}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x1f2d281857df2e5e, a1: 0x990, a2: -15, memory: {0x918: b18b32a3d98d4dcb}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd27cd8457e644b9d, GLOBAL_PTR: 0x9c96e48e21f93223}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe1dba9ffb071c39e, ETEMP_ACR0: 0x50d755688ddc2cf, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xf0], memory: {0x870: dd975f15c975144c}}
    run: sd t#1, [t#1, t#1<<3]
    expect: {memory: {0x870: f000000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x128], memory: {0xa68: cb0661d7f30ec3cf}}
    run: sd t#4, [t#4, t#4<<3]
    expect: {memory: {0xa68: 2801000000000000}}
  - name: all from u#1
    given: {u: [0xe8], memory: {0x828: 4990bf34f0bb6ecf}}
    run: sd u#1, [u#1, u#1<<3]
    expect: {memory: {0x828: e800000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x108], memory: {0x948: d12470be79fb60ca}}
    run: sd u#4, [u#4, u#4<<3]
    expect: {memory: {0x948: 0801000000000000}}
