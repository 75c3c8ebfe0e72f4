id: PTO-AVS-AGU-HL-SDI-UPO-FAULT-001
summary: "HL.SDI.UPO: faults, reissue, missing entries"
instruction: HL.SDI.UPO
origin: avs fill, with the model's results
given: {a0: 0x92e770de83744188, a1: 0xa50, a2: -91}
run: hl.sdi.upo a0, [a1, 15], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x98099a7e3398dd1d, a1: 0x779, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x779: 4764e6eac9db7f7b}}
    run: hl.sdi.upo a0, [a1, -12], ->t
    expect: {fault: DataAlignment, address: 0x779}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x8583c95348e7b20e, a1: 0x77a, memory: {0x77a: 41b656d3f85b9e36}}
    run: hl.sdi.upo a0, [a1, -4], ->a2
    expect: {fault: DataAlignment, address: 0x77a}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0xd6704f2c982de3c4, a1: 0x77c, memory: {0x77c: 6fa3499b9fc9def6}}
    expect: {fault: DataAlignment, address: 0x77c}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0x314f5e456c880da1, a1: -1}
    run: hl.sdi.upo a0, [a1, 0], ->a2
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x970919fc81810f60, a1: 0x1000}
    run: hl.sdi.upo a0, [a1, 5], ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0x2636b8dffea556b9, a1: 0xc00, ring: 2, memory: {0xc00: 5d16367920d72f80}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x245979de70b02bc2, a1: 0x100000778}
    run: hl.sdi.upo a0, [a1, 11], ->a2
    expect: {fault: DataPage, address: 0x100000778}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8ba2efb60092a17d, a1: 0x8000000000000778}
    run: hl.sdi.upo a0, [a1, 9], ->a2
    expect: {fault: DataPage, address: 0x8000000000000778}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xc173c71345c9344, a1: -8}
    run: hl.sdi.upo a0, [a1, 0], ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xa06385e53b871868, a1: 0x400000000778}
    run: hl.sdi.upo a0, [a1, -1], ->a2
    expect: {fault: DataPage, address: 0x400000000778}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x4a8, a0: 0xba27c068a864f613, a1: 0x4a9, a3: 0x200, handled_traps: 1, memory: {0x4a8: 756c0c0a960b0747}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.sdi.upo a0, [a1, 8], ->a2; C.BSTART.SYS FALL; c.movr sp, ->a1; acre 0; hl.sdi.upo a0, [a1, 8], ->a2
    expect: {tpc: 0x106, a1: 0x4a8, a2: 0x4b0, memory: {0x4a8: 13f664a868c027ba}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0xa50: 4fc05993c66963c9}}
    run: hl.sdi.upo t#1, [u#2, -3], ->a2
  - name: SrcD is t#2
    given: {t: [24], memory: {0xa50: 4fc05993c66963c9}}
    run: hl.sdi.upo t#2, [a1, -3], ->a2
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0xa50: 4fc05993c66963c9}}
    run: hl.sdi.upo t#3, [a1, -3], ->a2
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0xa50: 4fc05993c66963c9}}
    run: hl.sdi.upo t#4, [a1, -3], ->a2
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0xa50: 4fc05993c66963c9}}
    run: hl.sdi.upo u#1, [t#2, -3], ->a2
  - name: SrcD is u#2
    given: {u: [28], memory: {0xa50: 4fc05993c66963c9}}
    run: hl.sdi.upo u#2, [a1, -3], ->a2
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0xa50: 4fc05993c66963c9}}
    run: hl.sdi.upo u#3, [a1, -3], ->a2
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0xa50: 4fc05993c66963c9}}
    run: hl.sdi.upo u#4, [a1, -3], ->a2
  - name: SrcR is t#1
    given: {a0: 0xac9c1fd4aa4527a8, a1: 0x7f0, u: [28, 29, 30, 31], memory: {0x7f0: 2bfdac023d38ac1f}}
    run: hl.sdi.upo u#1, [t#1, 10], ->a2
  - name: SrcR is t#2
    given: {a0: 0xac9c1fd4aa4527a8, a1: 0x7f0, t: [24], memory: {0x7f0: 2bfdac023d38ac1f}}
    run: hl.sdi.upo a0, [t#2, 10], ->a2
  - name: SrcR is t#3
    given: {a0: 0xac9c1fd4aa4527a8, a1: 0x7f0, t: [24, 25], memory: {0x7f0: 2bfdac023d38ac1f}}
    run: hl.sdi.upo a0, [t#3, 10], ->a2
  - name: SrcR is t#4
    given: {a0: 0xac9c1fd4aa4527a8, a1: 0x7f0, t: [24, 25, 26], memory: {0x7f0: 2bfdac023d38ac1f}}
    run: hl.sdi.upo a0, [t#4, 10], ->a2
  - name: SrcR is u#1
    given: {a0: 0xac9c1fd4aa4527a8, a1: 0x7f0, t: [24, 25, 26, 27], memory: {0x7f0: 2bfdac023d38ac1f}}
    run: hl.sdi.upo t#1, [u#1, 10], ->a2
  - name: SrcR is u#2
    given: {a0: 0xac9c1fd4aa4527a8, a1: 0x7f0, u: [28], memory: {0x7f0: 2bfdac023d38ac1f}}
    run: hl.sdi.upo a0, [u#2, 10], ->a2
  - name: SrcR is u#3
    given: {a0: 0xac9c1fd4aa4527a8, a1: 0x7f0, u: [28, 29], memory: {0x7f0: 2bfdac023d38ac1f}}
    run: hl.sdi.upo a0, [u#3, 10], ->a2
  - name: SrcR is u#4
    given: {a0: 0xac9c1fd4aa4527a8, a1: 0x7f0, u: [28, 29, 30], memory: {0x7f0: 2bfdac023d38ac1f}}
    run: hl.sdi.upo a0, [u#4, 10], ->a2
