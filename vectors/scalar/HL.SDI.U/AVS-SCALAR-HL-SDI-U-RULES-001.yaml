id: AVS-SCALAR-HL-SDI-U-RULES-001
summary: "HL.SDI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SDI.U
origin: avs fill, with the model's results
run: hl.sdi.u a0, [a1, 3]
expect: {memory: {0x618: 7e1397dd6b3396e8}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x334dfa8fb70f4a33, a1: 0xfff8, memory_size: 131072, memory: {0x10000: 61b7ef530349fa1f}}
    run: hl.sdi.u a0, [a1, 8]
    expect: {memory: {0x10000: 334a0fb78ffa4d33}}
  - name: down across 64 KiB
    given: {a0: 0xcc3dac4d8fde610b, a1: 0x30000, memory_size: 262144, memory: {0x2fff8: 212006fa615ecdb2}}
    run: hl.sdi.u a0, [a1, -8]
    expect: {memory: {0x2fff8: 0b61de8f4dac3dcc}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xe896336bdd97137e, a1: 0x615, memory: {0x618: 8f10055637af86a1}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb5783d83fd60f14c, GLOBAL_PTR: 0x212388f891d3af34}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xcf0ea24ec181f132, ETEMP_ACR0: 0x3fc346591d8abadb, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xa46], memory: {0xa40: 47c21c41864524d5}}
    run: hl.sdi.u t#1, [t#1, -6]
    expect: {memory: {0xa40: 460a000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x834], memory: {0x830: ddc00d5c716459ea}}
    run: hl.sdi.u t#4, [t#4, -4]
    expect: {memory: {0x830: 3408000000000000}}
  - name: all from u#1
    given: {u: [0x64b], memory: {0x658: 4d4203aaab58442e}}
    run: hl.sdi.u u#1, [u#1, 13]
    expect: {memory: {0x658: 4b06000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa25], memory: {0xa28: 55d41d1c8cd8a212}}
    run: hl.sdi.u u#4, [u#4, 3]
    expect: {memory: {0xa28: 250a000000000000}}
