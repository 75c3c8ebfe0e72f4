id: PTO-AVS-SCALAR-SD-UMIN-PRECISE-001
summary: "SD.UMIN: faults, kept reservation, reissue, missing entries"
instruction: SD.UMIN
origin: avs fill, with the model's results
given: {a0: 0x830, a1: 0x6358115d12c3877e}
run: sd.umin.rl [a0], a1
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x961, a1: 0x57aca12f3a358c4e, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x961: 54f0a9c31fa00974}}
    expect: {fault: DataAlignment, address: 0x961}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x962, a1: 0x72ff66c3c7a837af, memory: {0x962: 16450b432279d579}}
    run: sd.umin.f [a0], a1
    expect: {fault: DataAlignment, address: 0x962}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x964, a1: 0x40f2c383d2bbda04, memory: {0x964: 42bef4ebd8c3fb6e}}
    run: sd.umin [a0], a1
    expect: {fault: DataAlignment, address: 0x964}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x5dfa867e406e538d}
    run: sd.umin [a0], a1
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x6b1fc48915706736}
    run: sd.umin [a0], a1
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x4212a1a54d6f54b8, ring: 2, memory: {0xc00: ede8552223fe3a4b}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000960, a1: 0x56f9ce25b1944949}
    expect: {fault: DataPage, address: 0x100000960}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000960, a1: 0x7789a3da0e942b3d}
    run: sd.umin.rlf [a0], a1
    expect: {fault: DataPage, address: 0x8000000000000960}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0x6a005a9f634e18f7}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x40000960, a1: 0x42287d4907d8dc36}
    run: sd.umin.f [a0], a1
    expect: {fault: DataPage, address: 0x40000960}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x6d9, a1: 1, reservation: 0x6c0, memory: {0x6d9: ffffffffffffffff}}
    run: sd.umin [a0], a1
    expect: {fault: DataAlignment, address: 0x6d9}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x4b8, a0: 0x4b9, a1: 0x5bb1d5c14b941d56, a2: 0x200, handled_traps: 1, memory: {0x4b9: 93f48b78464e72}}
    run: C.BSTART.SYS FALL; ssrset a2, EVBASE_ACR0; C.BSTOP; sd.umin.f [a0], a1; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; sd.umin.f [a0], a1
    expect: {tpc: 0x104, a0: 0x4b8, memory: {0x4b8: 561d944bc1d5b15b}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x830: 0fa731d47ab8456a}}
    run: sd.umin.f [t#1], u#2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x830: 0fa731d47ab8456a}}
    run: sd.umin.f [t#2], a1
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x830: 0fa731d47ab8456a}}
    run: sd.umin.f [t#3], a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x830: 0fa731d47ab8456a}}
    run: sd.umin.f [t#4], a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x830: 0fa731d47ab8456a}}
    run: sd.umin.f [u#1], t#2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x830: 0fa731d47ab8456a}}
    run: sd.umin.f [u#2], a1
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x830: 0fa731d47ab8456a}}
    run: sd.umin.f [u#3], a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x830: 0fa731d47ab8456a}}
    run: sd.umin.f [u#4], a1
  - name: SrcR is t#1
    given: {a0: 0xa68, a1: 0x44ee187db0b84903, u: [28, 29, 30, 31], memory: {0xa68: 15e7639819c10172}}
    run: sd.umin [u#1], t#1
  - name: SrcR is t#2
    given: {a0: 0xa68, a1: 0x44ee187db0b84903, t: [24], memory: {0xa68: 15e7639819c10172}}
    run: sd.umin [a0], t#2
  - name: SrcR is t#3
    given: {a0: 0xa68, a1: 0x44ee187db0b84903, t: [24, 25], memory: {0xa68: 15e7639819c10172}}
    run: sd.umin [a0], t#3
  - name: SrcR is t#4
    given: {a0: 0xa68, a1: 0x44ee187db0b84903, t: [24, 25, 26], memory: {0xa68: 15e7639819c10172}}
    run: sd.umin [a0], t#4
  - name: SrcR is u#1
    given: {a0: 0xa68, a1: 0x44ee187db0b84903, t: [24, 25, 26, 27], memory: {0xa68: 15e7639819c10172}}
    run: sd.umin [t#1], u#1
  - name: SrcR is u#2
    given: {a0: 0xa68, a1: 0x44ee187db0b84903, u: [28], memory: {0xa68: 15e7639819c10172}}
    run: sd.umin [a0], u#2
  - name: SrcR is u#3
    given: {a0: 0xa68, a1: 0x44ee187db0b84903, u: [28, 29], memory: {0xa68: 15e7639819c10172}}
    run: sd.umin [a0], u#3
  - name: SrcR is u#4
    given: {a0: 0xa68, a1: 0x44ee187db0b84903, u: [28, 29, 30], memory: {0xa68: 15e7639819c10172}}
    run: sd.umin [a0], u#4
