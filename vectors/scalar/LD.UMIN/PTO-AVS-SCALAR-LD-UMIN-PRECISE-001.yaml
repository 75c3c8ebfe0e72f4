id: PTO-AVS-SCALAR-LD-UMIN-PRECISE-001
summary: "LD.UMIN: faults, kept reservation, reissue, missing entries"
instruction: LD.UMIN
origin: avs fill, with the model's results
given: {a0: 0x500, a1: 0x438a0ae4d8f679ca, a2: -91}
run: ld.umin.f [a0], a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x701, a1: 0x5dce25499445ec55, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x701: 432d70c31b04997e}}
    run: ld.umin.aqrl [a0], a1, ->t
    expect: {fault: DataAlignment, address: 0x701}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x702, a1: 0x42e729724274d394, memory: {0x702: 8b31f6cf2c1dad45}}
    expect: {fault: DataAlignment, address: 0x702}
  - name: off by 4
    breaks: access-aligned
    given: {a0: 0x704, a1: 0x7396718820823c2c, memory: {0x704: 9ea53897eda32f74}}
    run: ld.umin.aqrlf [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0x704}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x414cfdf43882e0fa}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x54c2172985290367}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x666b0d22ec957c5f, ring: 9, memory: {0xc00: 451b5ad4f9e05c73}}
    run: ld.umin.aqrl [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000700, a1: 0x5a38a7923c9a0be0}
    run: ld.umin [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x100000700}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000700, a1: 0x4997d7ae07a7d3e7}
    run: ld.umin.aqrlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x8000000000000700}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -8, a1: 0x643f190457b71c53}
    run: ld.umin.aq [a0], a1, ->a2
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x20000000700, a1: 0x5c6914b96d791741}
    run: ld.umin.rlf [a0], a1, ->a2
    expect: {fault: DataPage, address: 0x20000000700}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0xaf9, a1: 1, reservation: 0xac0, memory: {0xaf9: ffffffffffffffff}}
    run: ld.umin [a0], a1, ->a2
    expect: {fault: DataAlignment, address: 0xaf9}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0x9f8, a0: 0x9f9, a1: 0x4a698eb69472fa65, a3: 0x200, handled_traps: 1, memory: {0x9f8: 37b534670291597c}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; ld.umin.rl [a0], a1, ->a2; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; ld.umin.rl [a0], a1, ->a2
    expect: {tpc: 0x104, a0: 0x9f8, a2: 0x7c5991026734b537, memory: {0x9f8: 65fa7294b68e694a}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x500: edafcd486b3ca77d}}
    run: ld.umin.aqf [t#1], u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x500: edafcd486b3ca77d}}
    run: ld.umin.aqf [t#2], a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x500: edafcd486b3ca77d}}
    run: ld.umin.aqf [t#3], a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x500: edafcd486b3ca77d}}
    run: ld.umin.aqf [t#4], a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x500: edafcd486b3ca77d}}
    run: ld.umin.aqf [u#1], t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x500: edafcd486b3ca77d}}
    run: ld.umin.aqf [u#2], a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x500: edafcd486b3ca77d}}
    run: ld.umin.aqf [u#3], a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x500: edafcd486b3ca77d}}
    run: ld.umin.aqf [u#4], a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xa60, a1: 0x467fbc57a4704a21, u: [28, 29, 30, 31], memory: {0xa60: 9624d310dbb6b361}}
    run: ld.umin.f [u#1], t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xa60, a1: 0x467fbc57a4704a21, t: [24], memory: {0xa60: 9624d310dbb6b361}}
    run: ld.umin.f [a0], t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xa60, a1: 0x467fbc57a4704a21, t: [24, 25], memory: {0xa60: 9624d310dbb6b361}}
    run: ld.umin.f [a0], t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xa60, a1: 0x467fbc57a4704a21, t: [24, 25, 26], memory: {0xa60: 9624d310dbb6b361}}
    run: ld.umin.f [a0], t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xa60, a1: 0x467fbc57a4704a21, t: [24, 25, 26, 27], memory: {0xa60: 9624d310dbb6b361}}
    run: ld.umin.f [t#1], u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xa60, a1: 0x467fbc57a4704a21, u: [28], memory: {0xa60: 9624d310dbb6b361}}
    run: ld.umin.f [a0], u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xa60, a1: 0x467fbc57a4704a21, u: [28, 29], memory: {0xa60: 9624d310dbb6b361}}
    run: ld.umin.f [a0], u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xa60, a1: 0x467fbc57a4704a21, u: [28, 29, 30], memory: {0xa60: 9624d310dbb6b361}}
    run: ld.umin.f [a0], u#4, ->a2
