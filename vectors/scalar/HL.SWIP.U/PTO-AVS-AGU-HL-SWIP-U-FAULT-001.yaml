id: PTO-AVS-AGU-HL-SWIP-U-FAULT-001
summary: "HL.SWIP.U: faults, reissue, missing entries"
instruction: HL.SWIP.U
origin: avs fill, with the model's results
given: {a0: 0x775699ae6ccdd144, a1: 0xbc33f322baef3281, a2: 0x47e}
run: hl.swip.u a0, a1, [a2, 0]
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x754111ce4b6b68fe, a1: 0xf7ed61b8563a69b4, a2: 0x5a2, memory: {0x5a1: 6f65df49b3ea91c9}}
    run: hl.swip.u a0, a1, [a2, -1]
    expect: {fault: DataAlignment, address: 0x5a1}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0xbb407157c834a502, a1: 0xbf030b56ec7a3056, a2: 0x59e, memory: {0x5a2: 079bf87b25db47f0}}
    run: hl.swip.u a0, a1, [a2, 4]
    expect: {fault: DataAlignment, address: 0x5a2}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: 0xb5b9aa5ddefb0a6b, a1: 0x68614ecda8d7016a, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0xc5bef0251f62c73f, a1: 0xb6a2e167055115d8, a2: 0xfee, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0xffc: cf8d6cf6}}
    run: hl.swip.u a0, a1, [a2, 14]
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xf9b57dd3a475ac13, a1: 0x791d42d681e2052e, a2: 0xc0b, ring: 13, memory: {0xbfc: df5ad27f5d31b30c}}
    run: hl.swip.u a0, a1, [a2, -15]
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0xb586cd49c94e9d9f, a1: 0xc9aee3b05b988dfd, a2: 0x1000005ac}
    run: hl.swip.u a0, a1, [a2, -12]
    expect: {fault: DataPage, address: 0x1000005a0}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0xf499736be5271aa7, a1: 0x26092a137bbdb91e, a2: 0x800000000000059a}
    run: hl.swip.u a0, a1, [a2, 6]
    expect: {fault: DataPage, address: 0x80000000000005a0}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: 0xc30aaaa05421bf2, a1: 0x389b31b39f88d6f8, a2: -4}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0xf21a4cb7ef08add9, a1: 0xc5fab1548b8c71f6, a2: 0x20000000596}
    run: hl.swip.u a0, a1, [a2, 10]
    expect: {fault: DataPage, address: 0x200000005a0}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: after an address out of reach
    given: {tpc: 0xf8, sp: 0x4ce, a0: 0xa9fc4bd671cf4c0a, a1: 0xa5a0388c0d4ff6b0, a2: 0xff2, a3: 0x200, handled_traps: 1, memory: {0x4d8: 9f34f32d4bc57203}}
    run: C.BSTART.SYS FALL; ssrset a3, EVBASE_ACR0; C.BSTOP; hl.swip.u a0, a1, [a2, 10]; C.BSTART.SYS FALL; c.movr sp, ->a2; acre 0; hl.swip.u a0, a1, [a2, 10]
    expect: {tpc: 0x106, a2: 0x4ce, memory: {0x4d8: 0a4ccf71b0f64f0d}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcD is t#1
    given: {u: [28, 29, 30, 31], memory: {0x484: 778b8e490f43a2c7}}
    run: hl.swip.u t#1, u#2, [u#3, 6]
  - name: SrcD is t#2
    given: {t: [24], memory: {0x484: 778b8e490f43a2c7}}
    run: hl.swip.u t#2, a1, [a2, 6]
  - name: SrcD is t#3
    given: {t: [24, 25], memory: {0x484: 778b8e490f43a2c7}}
    run: hl.swip.u t#3, a1, [a2, 6]
  - name: SrcD is t#4
    given: {t: [24, 25, 26], memory: {0x484: 778b8e490f43a2c7}}
    run: hl.swip.u t#4, a1, [a2, 6]
  - name: SrcD is u#1
    given: {t: [24, 25, 26, 27], memory: {0x484: 778b8e490f43a2c7}}
    run: hl.swip.u u#1, t#2, [t#3, 6]
  - name: SrcD is u#2
    given: {u: [28], memory: {0x484: 778b8e490f43a2c7}}
    run: hl.swip.u u#2, a1, [a2, 6]
  - name: SrcD is u#3
    given: {u: [28, 29], memory: {0x484: 778b8e490f43a2c7}}
    run: hl.swip.u u#3, a1, [a2, 6]
  - name: SrcD is u#4
    given: {u: [28, 29, 30], memory: {0x484: 778b8e490f43a2c7}}
    run: hl.swip.u u#4, a1, [a2, 6]
  - name: SrcD1 is t#1
    given: {a0: 0xe20be7f81fec96d9, a1: 0x43cd0ed427fa15d, a2: 0x518, u: [28, 29, 30, 31], memory: {0x514: 998336835f70530d}}
    run: hl.swip.u u#1, t#1, [u#3, -4]
  - name: SrcD1 is t#2
    given: {a0: 0xe20be7f81fec96d9, a1: 0x43cd0ed427fa15d, a2: 0x518, t: [24], memory: {0x514: 998336835f70530d}}
    run: hl.swip.u a0, t#2, [a2, -4]
  - name: SrcD1 is t#3
    given: {a0: 0xe20be7f81fec96d9, a1: 0x43cd0ed427fa15d, a2: 0x518, t: [24, 25], memory: {0x514: 998336835f70530d}}
    run: hl.swip.u a0, t#3, [a2, -4]
  - name: SrcD1 is t#4
    given: {a0: 0xe20be7f81fec96d9, a1: 0x43cd0ed427fa15d, a2: 0x518, t: [24, 25, 26], memory: {0x514: 998336835f70530d}}
    run: hl.swip.u a0, t#4, [a2, -4]
  - name: SrcD1 is u#1
    given: {a0: 0xe20be7f81fec96d9, a1: 0x43cd0ed427fa15d, a2: 0x518, t: [24, 25, 26, 27], memory: {0x514: 998336835f70530d}}
    run: hl.swip.u t#1, u#1, [t#3, -4]
  - name: SrcD1 is u#2
    given: {a0: 0xe20be7f81fec96d9, a1: 0x43cd0ed427fa15d, a2: 0x518, u: [28], memory: {0x514: 998336835f70530d}}
    run: hl.swip.u a0, u#2, [a2, -4]
  - name: SrcD1 is u#3
    given: {a0: 0xe20be7f81fec96d9, a1: 0x43cd0ed427fa15d, a2: 0x518, u: [28, 29], memory: {0x514: 998336835f70530d}}
    run: hl.swip.u a0, u#3, [a2, -4]
  - name: SrcD1 is u#4
    given: {a0: 0xe20be7f81fec96d9, a1: 0x43cd0ed427fa15d, a2: 0x518, u: [28, 29, 30], memory: {0x514: 998336835f70530d}}
    run: hl.swip.u a0, u#4, [a2, -4]
  - name: SrcR is t#1
    given: {a0: 0xddc3066121f3e1c7, a1: 0xa26147ecf40befdc, a2: 0x65e, u: [28, 29, 30, 31], memory: {0x66c: ff944129f3a7aff9}}
    run: hl.swip.u u#1, u#2, [t#1, 14]
  - name: SrcR is t#2
    given: {a0: 0xddc3066121f3e1c7, a1: 0xa26147ecf40befdc, a2: 0x65e, t: [24], memory: {0x66c: ff944129f3a7aff9}}
    run: hl.swip.u a0, a1, [t#2, 14]
  - name: SrcR is t#3
    given: {a0: 0xddc3066121f3e1c7, a1: 0xa26147ecf40befdc, a2: 0x65e, t: [24, 25], memory: {0x66c: ff944129f3a7aff9}}
    run: hl.swip.u a0, a1, [t#3, 14]
  - name: SrcR is t#4
    given: {a0: 0xddc3066121f3e1c7, a1: 0xa26147ecf40befdc, a2: 0x65e, t: [24, 25, 26], memory: {0x66c: ff944129f3a7aff9}}
    run: hl.swip.u a0, a1, [t#4, 14]
  - name: SrcR is u#1
    given: {a0: 0xddc3066121f3e1c7, a1: 0xa26147ecf40befdc, a2: 0x65e, t: [24, 25, 26, 27], memory: {0x66c: ff944129f3a7aff9}}
    run: hl.swip.u t#1, t#2, [u#1, 14]
  - name: SrcR is u#2
    given: {a0: 0xddc3066121f3e1c7, a1: 0xa26147ecf40befdc, a2: 0x65e, u: [28], memory: {0x66c: ff944129f3a7aff9}}
    run: hl.swip.u a0, a1, [u#2, 14]
  - name: SrcR is u#3
    given: {a0: 0xddc3066121f3e1c7, a1: 0xa26147ecf40befdc, a2: 0x65e, u: [28, 29], memory: {0x66c: ff944129f3a7aff9}}
    run: hl.swip.u a0, a1, [u#3, 14]
  - name: SrcR is u#4
    given: {a0: 0xddc3066121f3e1c7, a1: 0xa26147ecf40befdc, a2: 0x65e, u: [28, 29, 30], memory: {0x66c: ff944129f3a7aff9}}
    run: hl.swip.u a0, a1, [u#4, 14]
