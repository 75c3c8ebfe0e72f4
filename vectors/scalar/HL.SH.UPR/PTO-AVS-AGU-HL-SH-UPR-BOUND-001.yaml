id: PTO-AVS-AGU-HL-SH-UPR-BOUND-001
summary: HL.SH.UPR at the limits of its offset and of memory
instruction: HL.SH.UPR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sh.upr a0, [a1, a2], ->a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xaa3846882945e5cc, a1: 0xf8f5405013bc86ab, a2: 0x70abfafec437f8f, memory: {0x63a: 6118}}
    expect: {a3: 0x63a, memory: {0x63a: cce5}}
  - name: its complement
    given: {a0: 0xc902c61f086b2bd7, a1: 0x70abfafec438704, a2: 0xf8f5405013bc8070, memory: {0x774: 1f3e}}
    expect: {a3: 0x774, memory: {0x774: d72b}}
  - name: ".sw of a negative word"
    given: {a0: 0x14404305929f39ef, a1: 0x53c01c98, a2: 0x1e50abd7ac3fe9a0, memory: {0x638: 7d81}}
    run: hl.sh.upr a0, [a1, a2.sw], ->a3
    expect: {a3: 0x638, memory: {0x638: ef39}}
  - name: ".uw of a negative word"
    given: {a0: 0x77895e8792b6dc33, a1: 0xffffffff75c6b05f, a2: 0x6be55d278a3955bb, memory: {0x61a: 2bfe}}
    run: hl.sh.upr a0, [a1, a2.uw], ->a3
    expect: {a3: 0x61a, memory: {0x61a: 33dc}}
  - name: ".neg of a negative word"
    given: {a0: 0xc363761380aa1a9e, a1: 0x6dc50b0da254eeab, a2: 0x6dc50b0da254e549, memory: {0x962: 25a4}}
    run: hl.sh.upr a0, [a1, a2.neg], ->a3
    expect: {a3: 0x962, memory: {0x962: 9e1a}}
  - name: ".sw of a positive word"
    given: {a0: 0xf41f9cbe961be3e3, a1: 0xffffffff91abfe87, a2: 0xf12c81bf6e5408a1, memory: {0x728: fbdf}}
    run: hl.sh.upr a0, [a1, a2.sw], ->a3
    expect: {a3: 0x728, memory: {0x728: e3e3}}
  - name: a page back
    given: {a0: 0x134982d1721ab420, a1: 0x177a, a2: 0xfffffffffffff000, memory: {0x77a: 6319}}
    expect: {a3: 0x77a, memory: {0x77a: 20b4}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xe0354b5f919a8c1d, a1: 0x1009, a2: -11, memory: {0xffe: 973c}}
    expect: {a3: 0xffe, memory: {0xffe: 1d8c}}
  - name: the end of an application's memory
    given: {a0: 0xf51e9bd23183f3ef, a1: 0xc0a, a2: -12, ring: 9, memory: {0xbfe: 4739}}
    expect: {a3: 0xbfe, memory: {0xbfe: eff3}}
