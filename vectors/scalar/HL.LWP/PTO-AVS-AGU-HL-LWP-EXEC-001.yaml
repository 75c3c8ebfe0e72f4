id: PTO-AVS-AGU-HL-LWP-EXEC-001
summary: "HL.LWP: elements, lanes"
instruction: HL.LWP
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.lwp [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -6, a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x992, memory: {0x98a: 353800000080ffff ff7f2be4}}
    expect: {a2: 0xffffffff80000000, a3: 0x7fffffff}
  - name: the largest
    given: {a0: 0x4e8, a1: 4, memory: {0x4ea: 4b55ffffff7f0100 00805e16}}
    expect: {a2: 0x7fffffff, a3: 0xffffffff80000001}
  - name: mixed bytes
    given: {a0: 0x581, a1: 11, memory: {0x58a: 9de227eddac6d812 25395504}}
    expect: {a2: 0xffffffffc6daed27, a3: 0x392512d8}
  - name: their complement
    given: {a0: 0x5ef, a1: 13, memory: {0x5fa: c4cfd812253927ed dac69544}}
    expect: {a2: 0x392512d8, a3: 0xffffffffc6daed27}
  - name: zero, from address 0
    given: {a0: 6}
    expect: {a2: 0, a3: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x60e, a0: -14, a3: 0x63c, a4: 8, a7: 0x686, ra: 2, s2: 0x6d1, s3: -5, memory: {0x600: d58c7183dd06b37b, 0x644: 515fa75297825b3c, 0x688: 0f251a9d0d19b33a, 0x6cc: 079716d9638504cf}}
    run: hl.lwp [sp, a0], ->a1, a2; hl.lwp [a3, a4], ->a5, a6; hl.lwp [a7, ra], ->s0, s1; hl.lwp [s2, s3], ->s4, s5
    expect: {a1: 0xffffffff83718cd5, a2: 0x7bb306dd, a5: 0x52a75f51, a6: 0x3c5b8297, s0: 0xffffffff9d1a250f, s1: 0x3ab3190d, s4: 0xffffffffd9169707, s5: 0xffffffffcf048563}
