id: PTO-AVS-SCALAR-SWAPD-PRECISE-001
summary: "SWAPD: faults, kept reservation, reissue, missing entries"
instruction: SWAPD
origin: avs fill, with the model's results
given: {a0: 0x810, a1: 0xafb5019fe0b08494, a2: -91}
run: swapd.aqrlf [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0xab9, a1: 0x8b35027a0f3aea2b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xab9: f73545692f78730b}}
    run: swapd.aqrl [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0xab9}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xaba, a1: 0xdb7fbb6ab1d52f32, memory: {0xaba: 12ec887121fb1dc8}}
    expect: {fault: DataAlignment, address: 0xaba}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0xabc, a1: 0xfc2616fdd0ff4530, memory: {0xabc: b35b0bb35ffb2e16}}
    run: swapd [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xabc}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x1988dda6ef82a6dc}
    run: swapd [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0xda4444a25c611c38}
    run: swapd.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0xcad7dac945eab76d, ring: 15, memory: {0xc00: 5933aa91ec75950b}}
    run: swapd.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000ab8, a1: 0x7dcf55903fb9c1e7}
    expect: {fault: DataPage, address: 0x100000ab8}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000ab8, a1: 0x92a88be3a2217a91}
    run: swapd.aqf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x8000000000000ab8}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0xf71f1c2e690e83ba}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x20000000000ab8, a1: 0x3c83a70330bbfb2f}
    run: swapd.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x20000000000ab8}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x621, a1: 1, reservation: 0x600, memory: {0x621: ffffffffffffffff}}
    run: swapd [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x621}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x730, a0: 0x731, a1: 0x818394058b61721e, a3: 0x200, handled_traps: 1, memory: {0x730: 51689ce182ef1119}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; swapd.rlf [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; swapd.rlf [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0x730, a2: 0x1911ef82e19c6851, memory: {0x730: 1e72618b05948381}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x810: ef7febd3e2af3c46}}
    run: swapd.f [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x810: ef7febd3e2af3c46}}
    run: swapd.f [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x810: ef7febd3e2af3c46}}
    run: swapd.f [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x810: ef7febd3e2af3c46}}
    run: swapd.f [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x810: ef7febd3e2af3c46}}
    run: swapd.f [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x810: ef7febd3e2af3c46}}
    run: swapd.f [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x810: ef7febd3e2af3c46}}
    run: swapd.f [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x810: ef7febd3e2af3c46}}
    run: swapd.f [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x9a8, a1: 0xe577ca1b9917982a, u: [28, 29, 30, 31], memory: {0x9a8: 99cae7a62b15eab2}}
    run: swapd.aqrl [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x9a8, a1: 0xe577ca1b9917982a, t: [24], memory: {0x9a8: 99cae7a62b15eab2}}
    run: swapd.aqrl [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x9a8, a1: 0xe577ca1b9917982a, t: [24, 25], memory: {0x9a8: 99cae7a62b15eab2}}
    run: swapd.aqrl [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x9a8, a1: 0xe577ca1b9917982a, t: [24, 25, 26], memory: {0x9a8: 99cae7a62b15eab2}}
    run: swapd.aqrl [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x9a8, a1: 0xe577ca1b9917982a, t: [24, 25, 26, 27], memory: {0x9a8: 99cae7a62b15eab2}}
    run: swapd.aqrl [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x9a8, a1: 0xe577ca1b9917982a, u: [28], memory: {0x9a8: 99cae7a62b15eab2}}
    run: swapd.aqrl [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x9a8, a1: 0xe577ca1b9917982a, u: [28, 29], memory: {0x9a8: 99cae7a62b15eab2}}
    run: swapd.aqrl [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x9a8, a1: 0xe577ca1b9917982a, u: [28, 29, 30], memory: {0x9a8: 99cae7a62b15eab2}}
    run: swapd.aqrl [a0], u#4, ->a2
