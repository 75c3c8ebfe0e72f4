id: PTO-AVS-SCALAR-LD-SMAX-PRECISE-001
summary: "LD.SMAX: faults, kept reservation, reissue, missing entries"
instruction: LD.SMAX
origin: avs fill, with the model's results
given: {a0: 0x630, a1: 0x731601e6557867ee, a2: -91}
run: ld.smax.aqrl [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x4f9, a1: 0x74f8862e9c096caf, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x4f9: 8740c4ce9a49dc5b}}
    run: ld.smax.aqf [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x4f9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x4fa, a1: 0x4ba5138b36e50d55, memory: {0x4fa: 3cf33fbe1d1aa64a}}
    run: ld.smax [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x4fa}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x4fc, a1: 0x5bdaee92157cc641, memory: {0x4fc: fe3498249ddf4e53}}
    run: ld.smax.rlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x4fc}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x64fd6a0137cce4ee}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x5e399ea3133f64a9}
    run: ld.smax.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x6ef5553f48263305, ring: 2, memory: {0xc00: 777655577d587f6b}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x1000004f8, a1: 0x4a4fa66594d952d3}
    run: ld.smax.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000004f8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x80000000000004f8, a1: 0x79827eda7c13ad97}
    run: ld.smax.rl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x80000000000004f8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0x676291a9e6971626}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x8000004f8, a1: 0x4a383302e949a55a}
    run: ld.smax.rl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x8000004f8}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0xa61, a1: 1, reservation: 0xa40, memory: {0xa61: ffffffffffffffff}}
    run: ld.smax [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xa61}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x890, a0: 0x891, a1: 0x7d6c0cdbccdb80c9, a3: 0x200, handled_traps: 1, memory: {0x890: 2dd04a2e61e0ee4b}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; ld.smax.aqrlf [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; ld.smax.aqrlf [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0x890, a2: 0x4beee0612e4ad02d, memory: {0x890: c980dbccdb0c6c7d}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x630: 525c206f4da4b66c}}
    run: ld.smax.aqrl [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x630: 525c206f4da4b66c}}
    run: ld.smax.aqrl [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x630: 525c206f4da4b66c}}
    run: ld.smax.aqrl [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x630: 525c206f4da4b66c}}
    run: ld.smax.aqrl [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x630: 525c206f4da4b66c}}
    run: ld.smax.aqrl [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x630: 525c206f4da4b66c}}
    run: ld.smax.aqrl [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x630: 525c206f4da4b66c}}
    run: ld.smax.aqrl [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x630: 525c206f4da4b66c}}
    run: ld.smax.aqrl [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x8c8, a1: 0x700ef7b3dceb3c69, u: [28, 29, 30, 31], memory: {0x8c8: 1e824b5bda3d5160}}
    run: ld.smax.aq [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x8c8, a1: 0x700ef7b3dceb3c69, t: [24], memory: {0x8c8: 1e824b5bda3d5160}}
    run: ld.smax.aq [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x8c8, a1: 0x700ef7b3dceb3c69, t: [24, 25], memory: {0x8c8: 1e824b5bda3d5160}}
    run: ld.smax.aq [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x8c8, a1: 0x700ef7b3dceb3c69, t: [24, 25, 26], memory: {0x8c8: 1e824b5bda3d5160}}
    run: ld.smax.aq [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x8c8, a1: 0x700ef7b3dceb3c69, t: [24, 25, 26, 27], memory: {0x8c8: 1e824b5bda3d5160}}
    run: ld.smax.aq [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x8c8, a1: 0x700ef7b3dceb3c69, u: [28], memory: {0x8c8: 1e824b5bda3d5160}}
    run: ld.smax.aq [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x8c8, a1: 0x700ef7b3dceb3c69, u: [28, 29], memory: {0x8c8: 1e824b5bda3d5160}}
    run: ld.smax.aq [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x8c8, a1: 0x700ef7b3dceb3c69, u: [28, 29, 30], memory: {0x8c8: 1e824b5bda3d5160}}
    run: ld.smax.aq [a0], u#4, ->a2
