id: AVS-SCALAR-SW-SMIN-RULES-001
summary: "SW.SMIN: high addresses, bystanders, own queue, threefold aliasing"
instruction: SW.SMIN
origin: avs fill, with the model's results
run: sw.smin [a0], a1
expect: {memory: {0x5f0: cfc4b44c}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x604094b5, memory_size: 131072, memory: {0x10000: 2eb06163}}
    run: sw.smin.f [a0], a1
    expect: {memory: {0x10000: b5944060}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0x4134db53, memory_size: 262144, memory: {0x2fffc: 80f23253}}
    run: sw.smin.rl [a0], a1
    expect: {memory: {0x2fffc: 53db3441}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5f0, a1: 0x4cb4c4cf, memory: {0x5f0: fbd40c52}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x576c0fe6fe352f72, GLOBAL_PTR: 0x54d4648faf24d41}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf39ea6c518f476e5, ETEMP_ACR0: 0xc1928e94560d873c, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x610], memory: {0x610: be85da4c}}
    run: sw.smin.rlf [t#1], t#1
    expect: {memory: {0x610: 10060000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x9a0], memory: {0x9a0: b3a43772}}
    run: sw.smin.f [t#4], t#4
    expect: {memory: {0x9a0: a0090000}}
  - name: all from u#1
    given: {u: [0x758], memory: {0x758: d0f8a164}}
    run: sw.smin.f [u#1], u#1
    expect: {memory: {0x758: 58070000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa44], memory: {0xa44: f1c57847}}
    run: sw.smin.rlf [u#4], u#4
    expect: {memory: {0xa44: 440a0000}}
