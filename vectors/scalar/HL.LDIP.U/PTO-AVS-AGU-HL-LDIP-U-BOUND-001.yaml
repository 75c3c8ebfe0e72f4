id: PTO-AVS-AGU-HL-LDIP-U-BOUND-001
summary: "HL.LDIP.U: offsets, crossings, last places"
instruction: HL.LDIP.U
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.ldip.u [a0, 8], ->a1, a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x558, a2: 0x897, a5: 0x8a1, ra: 0xffffffffffff0aa9, s2: 0x109c8, memory: {0x558: b98fb6b1eb7409fd 392f820fb7afb621, 0x898: a59d5e34456f3986 e14ae302d8ba2e84 a53a79bf11371b07, 0x9c8: cf3e55ed93be40f1 dfdc1dda6271d449, 0xaa8: cbdfd12ad032f25e 7539aa5d16b061a9}}
    run: hl.ldip.u [sp, 0], ->a0, a1; hl.ldip.u [a2, 1], ->a3, a4; hl.ldip.u [a5, -1], ->a6, a7; hl.ldip.u [ra, 0xffff], ->s0, s1; hl.ldip.u [s2, -0x10000], ->s3, s4
    expect: {a0: 0xfd0974ebb1b68fb9, a1: 0x21b6afb70f822f39, a3: 0x86396f45345e9da5, a4: 0x842ebad802e34ae1, a6: 0x842ebad802e34ae1, a7: 0x71b3711bf793aa5, s0: 0x5ef232d02ad1dfcb, s1: 0xa961b0165daa3975, s3: 0xf140be93ed553ecf, s4: 0x49d47162da1ddcdf}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: -91}
  cases:
  - name: up across a line
    given: {a0: 0x538, memory: {0x540: 1578dcceadb9b4e0 ad5776475f784169}}
    expect: {a1: 0xe0b4b9adcedc7815, a2: 0x6941785f477657ad}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa78: a527861d32f2d7cd 8b797a620c504674}}
    run: hl.ldip.u [a0, -8], ->a1, a2
    expect: {a1: 0xcdd7f2321d8627a5, a2: 0x7446500c627a798b}
  - name: up across a page
    given: {a0: 0x4ff8, memory_size: 32768, memory: {0x5000: 17b562c4cd0c22bd a536bcbd1666d478}}
    expect: {a1: 0xbd220ccdc462b517, a2: 0x78d46616bdbc36a5}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeff8: 75aca67e69b25fd6 2f1c273a6747cfec}}
    run: hl.ldip.u [a0, -8], ->a1, a2
    expect: {a1: 0xd65fb2697ea6ac75, a2: 0xeccf47673a271c2f}
  - name: up past the top
    given: {a0: -8, memory: {0x8: 9d8752d7ac4c8136 170b76dd02976622}}
    run: hl.ldip.u [a0, 16], ->a1, a2
    expect: {a1: 0x36814cacd752879d, a2: 0x22669702dd760b17}
- rule: The last bytes that a ring may reach are like any others
  given: {a1: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfe2, memory: {0xff0: 3902afaf5397556e 25c9317739d7fe0f}}
    run: hl.ldip.u [a0, 14], ->a1, a2
    expect: {a1: 0x6e559753afaf0239, a2: 0xffed7397731c925}
  - name: the end of an application's memory
    given: {a0: 0xbee, ring: 5, memory: {0xbf0: fdc6a69c49ced8df b5192de45239b6c7}}
    run: hl.ldip.u [a0, 2], ->a1, a2
    expect: {a1: 0xdfd8ce499ca6c6fd, a2: 0xc7b63952e42d19b5}
