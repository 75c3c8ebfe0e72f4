id: PTO-AVS-SCALAR-HL-LDIP-DECODE-001
summary: The fixed bits and the fields of HL.LDIP
instruction: HL.LDIP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: 0xfffffffffffbe4e8, a6: -91, memory: {0x780: cf45f535d419df91 bd0f31baf8f61dc4}}
    run: hl.ldip [a5, 0x8453], ->u, a6
    expect: {a6: 0xc41df6f8ba310fbd, u: [0x91df19d435f545cf]}
  - name: pattern 2
    given: {a3: -91, s0: -91, t: [24, 0xfffffffffffab158], memory: {0x9f8: 99e7487e687957dc 3d51f2f335da446d}}
    run: hl.ldip [t#2, 0xab14], ->a3, s0
    expect: {a3: 0xdc5779687e48e799, s0: 0x6d44da35f3f2513d}
  - name: pattern 3
    given: {a0: 0xfffffffffffc50e8, s1: -91, s5: -91, memory: {0xa48: 6526eab502ec5922 0b1fe944d476bbd3}}
    run: hl.ldip [a0, 0x772c], ->s1, s5
    expect: {s1: 0x2259ec02b5ea2665, s5: 0xd3bb76d444e91f0b}
  - name: pattern 4
    given: {ra: 0x67ef0, s4: -91, s7: -91, memory: {0x530: 25e9cae2b7d49207 635f8999d5d1ccf4}}
    run: hl.ldip [ra, -0xcf38], ->s7, s4
    expect: {s4: 0xf4ccd1d599895f63, s7: 0x792d4b7e2cae925}
  - name: pattern 5
    given: {sp: -91, a2: 0xffffffffffffbda8, x1: -91, memory: {0x590: 5bbce4e4147f1a92 298f048de06f1e8c}}
    run: hl.ldip [a2, 0x8fd], ->sp, x1
    expect: {sp: 0x921a7f14e4e4bc5b, x1: 0x8c1e6fe08d048f29}
  - name: pattern 6
    given: {a4: -91, x0: 0x1fe48, memory: {0x758: 1908c12ce8468420 8d825bbfa2b320b0}}
    run: hl.ldip [x0, -0x3ede], ->discard25, a4
    expect: {a4: 0xb020b3a2bf5b828d}
  - name: pattern 7
    given: {a0: -91, s5: -91, t: [24, 0x51300], memory: {0x718: 737c9607093bc0a4 e779a2073a27e323}}
    run: hl.ldip [t#2, -0xa17d], ->a0, s5
    expect: {a0: 0xa4c03b0907967c73, s5: 0x23e3273a07a279e7}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa40, a1: -91, a2: -91, memory: {0x9f0: 03811535eed3ab19 9952fbd1b1b10d8c}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xff61319827de
  - name: bit 17
    run: 0xff61319b27de
  - name: bit 19
    run: 0xff61319127de
  - name: bit 20
    run: 0xff61318927de
  - name: bit 30
    run: 0xff61719927de
