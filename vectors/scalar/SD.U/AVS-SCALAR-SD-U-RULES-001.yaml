id: AVS-SCALAR-SD-U-RULES-001
summary: "SD.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: SD.U
origin: avs fill, with the model's results
run: sd.u a0, [a1, a2]
expect: {memory: {0x828: 534fdaaddb5c7850}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xa88e21fb1240b1ba, a1: 0xfff8, a2: 8, memory_size: 131072, memory: {0x10000: 050a363c6ef04438}}
    expect: {memory: {0x10000: bab14012fb218ea8}}
  - name: down across 64 KiB
    given: {a0: 0xd589ca4474402e20, a1: 0x30000, a2: -8, memory_size: 262144, memory: {0x2fff8: eb91f06ac261231d}}
    expect: {memory: {0x2fff8: 202e407444ca89d5}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x50785cdbadda4f53, a1: 0x82a, a2: -2, memory: {0x828: 4d25d16450a86b64}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7999693a227a4c2b, GLOBAL_PTR: 0x6848c609deb74806}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe55551f54daf5637, ETEMP_ACR0: 0x647e896e960918d5, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x358], memory: {0x6b0: f1c9f9c9b9cde2df}}
    run: sd.u t#1, [t#1, t#1]
    expect: {memory: {0x6b0: 5803000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x508], memory: {0xa10: 353a0933a8d28ae4}}
    run: sd.u t#4, [t#4, t#4]
    expect: {memory: {0xa10: 0805000000000000}}
  - name: all from u#1
    given: {u: [0x538], memory: {0xa70: 13435889bf715192}}
    run: sd.u u#1, [u#1, u#1]
    expect: {memory: {0xa70: 3805000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x2a0], memory: {0x540: efc6abbf9100fb11}}
    run: sd.u u#4, [u#4, u#4]
    expect: {memory: {0x540: a002000000000000}}
