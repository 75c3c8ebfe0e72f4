id: PTO-AVS-AGU-HL-SDP-U-FAULT-001
summary: HL.SDP.U leaves no effect when it faults
instruction: HL.SDP.U
origin: avs fill, with the model's results
run: hl.sdp.u a0, a1, [a2, a3]
cases:
- rule: A misaligned access faults first, and has no effect
  breaks: access-aligned
  cases:
  - name: off by 1
    given: {a0: 0x9d1b325157e4e79b, a1: 0xd7c1db2c2d7646b0, a2: 0x4c4, a3: 5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataAlignment, address: 0x4c9}
  - name: off by 2
    given: {a0: 0x237a0dbadb5701a, a1: 0x1c2341112a916ab, a2: 0x786, a3: 12}
    expect: {fault: DataAlignment, address: 0x792}
  - name: off by 4
    given: {a0: 0xed3b94437caf1f30, a1: 0xd52bc57a5fb37246, a2: 0x740, a3: 4}
    expect: {fault: DataAlignment, address: 0x744}
  - name: misaligned and out of reach
    given: {a0: 0xe2bc0d754a57141c, a1: 0x3ee93c6f2bd3e798, a2: -1}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
- rule: An access faults at its first element that is out of reach, and has no effect
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: past the end
    given: {a0: 0x98e215534b9f4d2, a1: 0xbd1ccd12039f105d, a2: 0xffb, a3: -3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: DataPage, address: 0x1000}
  - name: past an application's memory
    given: {a0: 0x458e1f4f0a65aa0e, a1: 0x193f994ded6c0a27, a2: 0xc02, a3: -10, ring: 15}
    expect: {fault: DataPage, address: 0xc00, ring: 1}
  - name: a high address bit
    given: {a0: 0x15ce6143411314fd, a1: 0x82b948a56f6e4c40, a2: 0x100000ab1, a3: 7}
    expect: {fault: DataPage, address: 0x100000ab8}
  - name: the top of the address space
    given: {a0: 0x9689b692c390b34a, a1: 0xbd24d371a93585b7, a2: -8}
    expect: {fault: DataPage, address: 0xfffffffffffffff8}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [28, 0x220598c20dbe5a08, 0xa6a, -10], memory: {0xa60: 0fa91220fc8b5c64 c521e7697ba4ae1b}}
    run: hl.sdp.u t#3, u#2, [u#3, u#4]
  - name: SrcD1 finds no u#2
    given: {t: [0x5f8701cd2ee07e68, 25, 0x928, -8], u: [28], memory: {0x920: 43cf2202a6be45c9 d53906331ff93895}}
    run: hl.sdp.u t#1, u#2, [t#3, t#4]
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [0x7af7cd5be946a7d, 0x1a31b263ce82efd0, 30, -1], memory: {0x9b8: 5b5048ce127fecc8 31ffa262a26498ea}}
    run: hl.sdp.u u#1, u#2, [t#4, u#4]
  - name: SrcR finds no u#4
    given: {t: [0xb0e0878ec04ff8f5, 0x796fe779d044aae, 0x79c, 27], u: [28, 29, 30], memory: {0x790: 732cd03b1af447f5 19b0fc48b5855c8a}}
    run: hl.sdp.u t#1, t#2, [t#3, u#4]
