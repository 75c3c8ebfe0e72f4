id: PTO-AVS-SCALAR-HL-CASD-PRECISE-001
summary: "HL.CASD: faults, kept reservation, reissue, missing entries"
instruction: HL.CASD
origin: avs fill, with the model's results
given: {a0: 0x5b8, a1: 0xcb810c524cdeef0b, a2: 0x874fe0e7066cb56c, a3: -91}
run: hl.casd.rl [a0], a1, a2, ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x919, a1: 0x465e9dd4647db8a, a2: 0x55b8f5a40aee96ae, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x919: 8adb4746dde96504}}
    run: hl.casd [a0], a1, a2, ->t
    expect: {fault: DataAlignment, address: 0x919}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x91a, a1: 0xc2392e1cab8ae1de, a2: 0x8f737dae911aaff6, memory: {0x91a: dee18aab1c2e39c2}}
    expect: {fault: DataAlignment, address: 0x91a}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x91c, a1: 0xb6952fb5d424c0da, a2: 0xcac2be15fdf34a9b, memory: {0x91c: dac024d4b52f95b6}}
    run: hl.casd.aq [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0x91c}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0xf8c8dc38c4806c8a, a2: 0xde1e8cb625007c76}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x8fef19f6f2707359, a2: 0xc72293b13dd9336}
    run: hl.casd.aqrlf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x50f0762e81b2102f, a2: 0x435d46e1b7fb6556, ring: 5, memory: {0xc00: 2f10b2812e76f050}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000918, a1: 0xd34a18b2af856872, a2: 0xc0cb847f03e0d827}
    run: hl.casd.aq [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x100000918}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000918, a1: 0x580d318fa28d9fa4, a2: 0xdb102e71c5cd612a}
    run: hl.casd.rlf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x8000000000000918}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0xa688684858ceaa15, a2: 0xd66bc50484ac0e2}
    run: hl.casd.aqf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x2000000000000918, a1: 0x68636d212836777f, a2: 0x1b257d4954c96467}
    run: hl.casd.aqf [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x2000000000000918}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0xab1, a1: 1, a2: 2, reservation: 0xa80, memory: {0xab1: ffffffffffffffff}}
    run: hl.casd [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0xab1}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x980, a0: 0x981, a1: 0x8742d9443171a91a, a2: 0xf3b4cc6168865875, a4: 0x200, handled_traps: 1, memory: {0x980: 1aa9713144d94287}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.casd.aqf [a0], a1, a2, ->a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; hl.casd.aqf [a0], a1, a2, ->a3
    expect: {tpc: 0x106, a0: 0x980, a3: 0x8742d9443171a91a, memory: {0x980: 7558866861ccb4f3}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x5b8: 0befde4c520c81cb}}
    run: hl.casd.aqf [t#1], u#2, u#3, ->a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x5b8: 0befde4c520c81cb}}
    run: hl.casd.aqf [t#2], a1, a2, ->a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x5b8: 0befde4c520c81cb}}
    run: hl.casd.aqf [t#3], a1, a2, ->a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x5b8: 0befde4c520c81cb}}
    run: hl.casd.aqf [t#4], a1, a2, ->a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x5b8: 0befde4c520c81cb}}
    run: hl.casd.aqf [u#1], t#2, t#3, ->a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x5b8: 0befde4c520c81cb}}
    run: hl.casd.aqf [u#2], a1, a2, ->a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x5b8: 0befde4c520c81cb}}
    run: hl.casd.aqf [u#3], a1, a2, ->a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x5b8: 0befde4c520c81cb}}
    run: hl.casd.aqf [u#4], a1, a2, ->a3
  - name: SrcR is t#1
    given: {a0: 0xab8, a1: 0x268ca73cf2b92102, a2: 0xbc23203279e4372b, u: [28, 29, 30, 31], memory: {0xab8: 0221b9f23ca78c26}}
    run: hl.casd.rlf [u#1], t#1, u#3, ->a3
  - name: SrcR is t#2
    given: {a0: 0xab8, a1: 0x268ca73cf2b92102, a2: 0xbc23203279e4372b, t: [24], memory: {0xab8: 0221b9f23ca78c26}}
    run: hl.casd.rlf [a0], t#2, a2, ->a3
  - name: SrcR is t#3
    given: {a0: 0xab8, a1: 0x268ca73cf2b92102, a2: 0xbc23203279e4372b, t: [24, 25], memory: {0xab8: 0221b9f23ca78c26}}
    run: hl.casd.rlf [a0], t#3, a2, ->a3
  - name: SrcR is t#4
    given: {a0: 0xab8, a1: 0x268ca73cf2b92102, a2: 0xbc23203279e4372b, t: [24, 25, 26], memory: {0xab8: 0221b9f23ca78c26}}
    run: hl.casd.rlf [a0], t#4, a2, ->a3
  - name: SrcR is u#1
    given: {a0: 0xab8, a1: 0x268ca73cf2b92102, a2: 0xbc23203279e4372b, t: [24, 25, 26, 27], memory: {0xab8: 0221b9f23ca78c26}}
    run: hl.casd.rlf [t#1], u#1, t#3, ->a3
  - name: SrcR is u#2
    given: {a0: 0xab8, a1: 0x268ca73cf2b92102, a2: 0xbc23203279e4372b, u: [28], memory: {0xab8: 0221b9f23ca78c26}}
    run: hl.casd.rlf [a0], u#2, a2, ->a3
  - name: SrcR is u#3
    given: {a0: 0xab8, a1: 0x268ca73cf2b92102, a2: 0xbc23203279e4372b, u: [28, 29], memory: {0xab8: 0221b9f23ca78c26}}
    run: hl.casd.rlf [a0], u#3, a2, ->a3
  - name: SrcR is u#4
    given: {a0: 0xab8, a1: 0x268ca73cf2b92102, a2: 0xbc23203279e4372b, u: [28, 29, 30], memory: {0xab8: 0221b9f23ca78c26}}
    run: hl.casd.rlf [a0], u#4, a2, ->a3
  - name: SrcD is t#1
    given: {a0: 0x760, a1: 0x18c896b9c9cf1b20, a2: 0xdf54d688f206b7d0, u: [28, 29, 30, 31], memory: {0x760: 201bcfc9b996c818}}
    run: hl.casd [u#1], u#2, t#1, ->a3
  - name: SrcD is t#2
    given: {a0: 0x760, a1: 0x18c896b9c9cf1b20, a2: 0xdf54d688f206b7d0, t: [24], memory: {0x760: 201bcfc9b996c818}}
    run: hl.casd [a0], a1, t#2, ->a3
  - name: SrcD is t#3
    given: {a0: 0x760, a1: 0x18c896b9c9cf1b20, a2: 0xdf54d688f206b7d0, t: [24, 25], memory: {0x760: 201bcfc9b996c818}}
    run: hl.casd [a0], a1, t#3, ->a3
  - name: SrcD is t#4
    given: {a0: 0x760, a1: 0x18c896b9c9cf1b20, a2: 0xdf54d688f206b7d0, t: [24, 25, 26], memory: {0x760: 201bcfc9b996c818}}
    run: hl.casd [a0], a1, t#4, ->a3
  - name: SrcD is u#1
    given: {a0: 0x760, a1: 0x18c896b9c9cf1b20, a2: 0xdf54d688f206b7d0, t: [24, 25, 26, 27], memory: {0x760: 201bcfc9b996c818}}
    run: hl.casd [t#1], t#2, u#1, ->a3
  - name: SrcD is u#2
    given: {a0: 0x760, a1: 0x18c896b9c9cf1b20, a2: 0xdf54d688f206b7d0, u: [28], memory: {0x760: 201bcfc9b996c818}}
    run: hl.casd [a0], a1, u#2, ->a3
  - name: SrcD is u#3
    given: {a0: 0x760, a1: 0x18c896b9c9cf1b20, a2: 0xdf54d688f206b7d0, u: [28, 29], memory: {0x760: 201bcfc9b996c818}}
    run: hl.casd [a0], a1, u#3, ->a3
  - name: SrcD is u#4
    given: {a0: 0x760, a1: 0x18c896b9c9cf1b20, a2: 0xdf54d688f206b7d0, u: [28, 29, 30], memory: {0x760: 201bcfc9b996c818}}
    run: hl.casd [a0], a1, u#4, ->a3
