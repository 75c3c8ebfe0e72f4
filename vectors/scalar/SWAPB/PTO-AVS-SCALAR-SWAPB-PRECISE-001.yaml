id: PTO-AVS-SCALAR-SWAPB-PRECISE-001
summary: "SWAPB: faults, kept reservation, reissue, missing entries"
instruction: SWAPB
origin: avs fill, with the model's results
given: {a0: 0xab2, a1: 0x2732f9f235b4acd, a2: -91}
run: swapb [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x1000, a1: 0xa09a5e4fea8aee7f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    run: swapb.aqrl [a0], a1, ->t
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0xc00, a1: 0xffaa64ac897134ec, ring: 2, memory: {0xc00: 84}}
    run: swapb.rl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    given: {a0: 0x100000ae8, a1: 0x50d3ebb42fcd8f46}
    expect: {fault: DataPage, address: 0x100000ae8}
  - name: bit 63 set
    given: {a0: 0x8000000000000ae8, a1: 0xd5fc6f71ca524496}
    run: swapb.f [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x8000000000000ae8}
  - name: the top of the address space
    given: {a0: -1, a1: 0xfe964068a991e74b}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: another high bit set
    given: {a0: 0x100000000ae8, a1: 0xac85bfa503c72cb9}
    run: swapb.aq [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x100000000ae8}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  tags: [memory-bound]
  cases:
  - name: with a reservation
    breaks: access-in-memory
    given: {a0: 0x10000000000, a1: 1, reservation: 0x7c0}
    expect: {fault: DataPage, address: 0x10000000000}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x730, a0: 0x1000, a1: 0x66c7106afc1dc857, a3: 0x200, handled_traps: 1, memory: {0x730: 1d}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; swapb [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; swapb [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0x730, a2: 29, memory: {0x730: 57}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0xab2: cb}}
    run: swapb.aqf [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0xab2: cb}}
    run: swapb.aqf [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0xab2: cb}}
    run: swapb.aqf [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0xab2: cb}}
    run: swapb.aqf [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0xab2: cb}}
    run: swapb.aqf [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0xab2: cb}}
    run: swapb.aqf [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0xab2: cb}}
    run: swapb.aqf [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0xab2: cb}}
    run: swapb.aqf [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x608, a1: 0x8f8c6bbff78ff4b4, u: [28, 29, 30, 31], memory: {0x608: 36}}
    run: swapb.rlf [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x608, a1: 0x8f8c6bbff78ff4b4, t: [24], memory: {0x608: 36}}
    run: swapb.rlf [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x608, a1: 0x8f8c6bbff78ff4b4, t: [24, 25], memory: {0x608: 36}}
    run: swapb.rlf [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x608, a1: 0x8f8c6bbff78ff4b4, t: [24, 25, 26], memory: {0x608: 36}}
    run: swapb.rlf [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x608, a1: 0x8f8c6bbff78ff4b4, t: [24, 25, 26, 27], memory: {0x608: 36}}
    run: swapb.rlf [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x608, a1: 0x8f8c6bbff78ff4b4, u: [28], memory: {0x608: 36}}
    run: swapb.rlf [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x608, a1: 0x8f8c6bbff78ff4b4, u: [28, 29], memory: {0x608: 36}}
    run: swapb.rlf [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x608, a1: 0x8f8c6bbff78ff4b4, u: [28, 29, 30], memory: {0x608: 36}}
    run: swapb.rlf [a0], u#4, ->a2
