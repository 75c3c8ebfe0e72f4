id: PTO-AVS-SCALAR-LD-AND-PRECISE-001
summary: "LD.AND: faults, kept reservation, reissue, missing entries"
instruction: LD.AND
origin: avs fill, with the model's results
given: {a0: 0xa80, a1: 0x40a8a6a3ce088094, a2: -91}
run: ld.and.aq [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x449, a1: 0x1bb55a9ceda6e6f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x449: 23d0ba41cc5b421b}}
    run: ld.and [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x449}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x44a, a1: 0xb466b8e5e47e8a3d, memory: {0x44a: d71352160266555a}}
    run: ld.and.f [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x44a}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x44c, a1: 0x386dfe67fd0eac60, memory: {0x44c: a42aa38d71f6f19b}}
    expect: {fault: DataAlignment, address: 0x44c}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0xa9ec7360a234bbb5}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x9cb8c15e63933a18}
    run: ld.and.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x8e9fbdc60c90ca85, ring: 13, memory: {0xc00: 1d66289836694eb4}}
    run: ld.and.rl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000448, a1: 0x77e8178fe3bfd136}
    run: ld.and.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x100000448}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000448, a1: 0x7d563bff07b56e3f}
    run: ld.and.aqf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x8000000000000448}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0xd9a660923dc8fd57}
    run: ld.and.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x100000000000448, a1: 0x649a2e53ee874cf6}
    run: ld.and.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x100000000000448}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x539, a1: 1, reservation: 0x500, memory: {0x539: ffffffffffffffff}}
    run: ld.and [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x539}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xa08, a0: 0xa09, a1: 0x1a2c627defa4f72e, a3: 0x200, handled_traps: 1, memory: {0xa08: d3fd29006d7f7672}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; ld.and.rlf [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; ld.and.rlf [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0xa08, a2: 0x72767f6d0029fdd3, memory: {0xa08: 02f520006d622412}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0xa80: 33b83320183d0246}}
    run: ld.and.aqrl [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0xa80: 33b83320183d0246}}
    run: ld.and.aqrl [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0xa80: 33b83320183d0246}}
    run: ld.and.aqrl [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0xa80: 33b83320183d0246}}
    run: ld.and.aqrl [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0xa80: 33b83320183d0246}}
    run: ld.and.aqrl [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0xa80: 33b83320183d0246}}
    run: ld.and.aqrl [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0xa80: 33b83320183d0246}}
    run: ld.and.aqrl [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0xa80: 33b83320183d0246}}
    run: ld.and.aqrl [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x4c8, a1: 0x53517ca35aacab28, u: [28, 29, 30, 31], memory: {0x4c8: e7ed699e06cf1fdd}}
    run: ld.and.aqrl [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x4c8, a1: 0x53517ca35aacab28, t: [24], memory: {0x4c8: e7ed699e06cf1fdd}}
    run: ld.and.aqrl [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x4c8, a1: 0x53517ca35aacab28, t: [24, 25], memory: {0x4c8: e7ed699e06cf1fdd}}
    run: ld.and.aqrl [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x4c8, a1: 0x53517ca35aacab28, t: [24, 25, 26], memory: {0x4c8: e7ed699e06cf1fdd}}
    run: ld.and.aqrl [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x4c8, a1: 0x53517ca35aacab28, t: [24, 25, 26, 27], memory: {0x4c8: e7ed699e06cf1fdd}}
    run: ld.and.aqrl [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x4c8, a1: 0x53517ca35aacab28, u: [28], memory: {0x4c8: e7ed699e06cf1fdd}}
    run: ld.and.aqrl [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x4c8, a1: 0x53517ca35aacab28, u: [28, 29], memory: {0x4c8: e7ed699e06cf1fdd}}
    run: ld.and.aqrl [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x4c8, a1: 0x53517ca35aacab28, u: [28, 29, 30], memory: {0x4c8: e7ed699e06cf1fdd}}
    run: ld.and.aqrl [a0], u#4, ->a2
