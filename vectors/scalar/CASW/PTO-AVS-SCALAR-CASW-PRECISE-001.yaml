id: PTO-AVS-SCALAR-CASW-PRECISE-001
summary: "CASW: faults, kept reservation, reissue, missing entries"
instruction: CASW
origin: avs fill, with the model's results
given: {a0: 0x658, a1: 0xa5d8e27869a28639, a2: 0x1b6db54cdbb0bcd1, a3: -91}
run: casw.aqrl [a0], a1, a2, ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-in-memory
  cases:
  - name: off by 1
    breaks: access-aligned
    given: {a0: 0x481, a1: 0x438809a6d01c003d, a2: 0x4c63b9cc45f18a24, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x481: 3d001cd0}}
    run: casw.rl [a0], a1, a2, ->t
    expect: {fault: DataAlignment, address: 0x481}
  - name: off by 2
    breaks: access-aligned
    given: {a0: 0x482, a1: 0x3ae6d4f2977fe0c2, a2: 0xf60553d31168e814, memory: {0x482: c2e07f97}}
    run: casw.aq [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0x482}
  - name: misaligned and out of reach
    breaks: access-aligned
    given: {a0: -1, a1: 0x49118f27e2f3f1, a2: 0x67ed705b40079e9a}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: past the end
    tags: [memory-bound]
    given: {a0: 0x1000, a1: 0x9c26e3afc13747ed, a2: 0x3900b8d83bad7a47}
    run: casw [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    tags: [memory-bound]
    given: {a0: 0xc00, a1: 0x6e4dd89ce13df847, a2: 0x63232c95bc212ec7, ring: 12, memory: {0xc00: 47f83de1}}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: bit 32 set
    tags: [memory-bound]
    given: {a0: 0x100000480, a1: 0xf45f5ef60dcbc9ce, a2: 0x36abb86622f88861}
    run: casw.rl [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x100000480}
  - name: bit 63 set
    tags: [memory-bound]
    given: {a0: 0x8000000000000480, a1: 0x7368ef1fffed0865, a2: 0x630b1accb2a3a593}
    run: casw.rl [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x8000000000000480}
  - name: the top of the address space
    tags: [memory-bound]
    given: {a0: -4, a1: 0x578137b289661f70, a2: 0x421926b735e91b8c}
    expect: {fault: DataPage, address: 0xfffffffffffffffc}
  - name: another high bit set
    tags: [memory-bound]
    given: {a0: 0x100000000000480, a1: 0xf6c28b67969b4f86, a2: 0x35b112c91e743fa6}
    run: casw [a0], a1, a2, ->a3
    expect: {fault: DataPage, address: 0x100000000000480}
- rule: The address is checked before the value, and a fault leaves a reservation as it is
  cases:
  - name: with a reservation
    breaks: access-aligned
    given: {a0: 0x441, a1: 1, a2: 2, reservation: 0x440, memory: {0x441: ffffffff}}
    run: casw [a0], a1, a2, ->a3
    expect: {fault: DataAlignment, address: 0x441}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap]
  cases:
  - name: after a misaligned address
    given: {tpc: 0xf8, sp: 0xaf0, a0: 0xaf1, a1: 0x8a05d0ba67f11dfb, a2: 0x54ccd52d46cb3371, a4: 0x200, handled_traps: 1, memory: {0xaf0: fb1df167}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; casw.aqrl [a0], a1, a2, ->a3; C.BSTART.SYS FALL; c.movr sp, ->a0; acre 0; casw.aqrl [a0], a1, a2, ->a3
    expect: {tpc: 0x104, a0: 0xaf0, a3: 0x67f11dfb, memory: {0xaf0: 7133cb46}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x658: 3986a269}}
    run: casw [t#1], u#2, u#3, ->a3
  - name: SrcL is t#2
    given: {t: [24], memory: {0x658: 3986a269}}
    run: casw [t#2], a1, a2, ->a3
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x658: 3986a269}}
    run: casw [t#3], a1, a2, ->a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x658: 3986a269}}
    run: casw [t#4], a1, a2, ->a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x658: 3986a269}}
    run: casw [u#1], t#2, t#3, ->a3
  - name: SrcL is u#2
    given: {u: [28], memory: {0x658: 3986a269}}
    run: casw [u#2], a1, a2, ->a3
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x658: 3986a269}}
    run: casw [u#3], a1, a2, ->a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x658: 3986a269}}
    run: casw [u#4], a1, a2, ->a3
  - name: SrcR is t#1
    given: {a0: 0x978, a1: 0x1b55ba4be683fa6d, a2: 0xb8310f2c3d1dd91c, u: [28, 29, 30, 31], memory: {0x978: 6dfa83e6}}
    run: casw.aq [u#1], t#1, u#3, ->a3
  - name: SrcR is t#2
    given: {a0: 0x978, a1: 0x1b55ba4be683fa6d, a2: 0xb8310f2c3d1dd91c, t: [24], memory: {0x978: 6dfa83e6}}
    run: casw.aq [a0], t#2, a2, ->a3
  - name: SrcR is t#3
    given: {a0: 0x978, a1: 0x1b55ba4be683fa6d, a2: 0xb8310f2c3d1dd91c, t: [24, 25], memory: {0x978: 6dfa83e6}}
    run: casw.aq [a0], t#3, a2, ->a3
  - name: SrcR is t#4
    given: {a0: 0x978, a1: 0x1b55ba4be683fa6d, a2: 0xb8310f2c3d1dd91c, t: [24, 25, 26], memory: {0x978: 6dfa83e6}}
    run: casw.aq [a0], t#4, a2, ->a3
  - name: SrcR is u#1
    given: {a0: 0x978, a1: 0x1b55ba4be683fa6d, a2: 0xb8310f2c3d1dd91c, t: [24, 25, 26, 27], memory: {0x978: 6dfa83e6}}
    run: casw.aq [t#1], u#1, t#3, ->a3
  - name: SrcR is u#2
    given: {a0: 0x978, a1: 0x1b55ba4be683fa6d, a2: 0xb8310f2c3d1dd91c, u: [28], memory: {0x978: 6dfa83e6}}
    run: casw.aq [a0], u#2, a2, ->a3
  - name: SrcR is u#3
    given: {a0: 0x978, a1: 0x1b55ba4be683fa6d, a2: 0xb8310f2c3d1dd91c, u: [28, 29], memory: {0x978: 6dfa83e6}}
    run: casw.aq [a0], u#3, a2, ->a3
  - name: SrcR is u#4
    given: {a0: 0x978, a1: 0x1b55ba4be683fa6d, a2: 0xb8310f2c3d1dd91c, u: [28, 29, 30], memory: {0x978: 6dfa83e6}}
    run: casw.aq [a0], u#4, a2, ->a3
  - name: SrcD is t#1
    given: {a0: 0x9a0, a1: 0x4de37c8951e1dedf, a2: 0xdcfa0aef131c32ae, u: [28, 29, 30, 31], memory: {0x9a0: dfdee151}}
    run: casw.aq [u#1], u#2, t#1, ->a3
  - name: SrcD is t#2
    given: {a0: 0x9a0, a1: 0x4de37c8951e1dedf, a2: 0xdcfa0aef131c32ae, t: [24], memory: {0x9a0: dfdee151}}
    run: casw.aq [a0], a1, t#2, ->a3
  - name: SrcD is t#3
    given: {a0: 0x9a0, a1: 0x4de37c8951e1dedf, a2: 0xdcfa0aef131c32ae, t: [24, 25], memory: {0x9a0: dfdee151}}
    run: casw.aq [a0], a1, t#3, ->a3
  - name: SrcD is t#4
    given: {a0: 0x9a0, a1: 0x4de37c8951e1dedf, a2: 0xdcfa0aef131c32ae, t: [24, 25, 26], memory: {0x9a0: dfdee151}}
    run: casw.aq [a0], a1, t#4, ->a3
  - name: SrcD is u#1
    given: {a0: 0x9a0, a1: 0x4de37c8951e1dedf, a2: 0xdcfa0aef131c32ae, t: [24, 25, 26, 27], memory: {0x9a0: dfdee151}}
    run: casw.aq [t#1], t#2, u#1, ->a3
  - name: SrcD is u#2
    given: {a0: 0x9a0, a1: 0x4de37c8951e1dedf, a2: 0xdcfa0aef131c32ae, u: [28], memory: {0x9a0: dfdee151}}
    run: casw.aq [a0], a1, u#2, ->a3
  - name: SrcD is u#3
    given: {a0: 0x9a0, a1: 0x4de37c8951e1dedf, a2: 0xdcfa0aef131c32ae, u: [28, 29], memory: {0x9a0: dfdee151}}
    run: casw.aq [a0], a1, u#3, ->a3
  - name: SrcD is u#4
    given: {a0: 0x9a0, a1: 0x4de37c8951e1dedf, a2: 0xdcfa0aef131c32ae, u: [28, 29, 30], memory: {0x9a0: dfdee151}}
    run: casw.aq [a0], a1, u#4, ->a3
