id: AVS-SCALAR-ADDI-RULES-001
summary: "ADDI: bystanders, every code, threefold aliasing"
instruction: ADDI
origin: avs fill, with the model's results
run: addi a0, 0x97b, ->a1
expect: {a1: 0x8b21c9cba5aaa91b}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x8b21c9cba5aa9fa0, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd6646d9e13dd3b22, GLOBAL_PTR: 0x3978fdbcfcf717c0}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xfac1fc642175c961, ETEMP_ACR0: 0x96e100c3b30674a4, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x615dc56b4cbc2473, a0: 0xa532118b0596f98a, a1: 0x90d4733d3ab03d44, a2: 0xc645af7ba2cf7a5b, a3: 0x966f34f03c9e3ff7, a4: 0xe7f288f330caf120, a5: 0x7f401516c16bd1e7, a6: 0x767e8f95a090ebf5, a7: 0x347d63b92eb3313, ra: 0x121a4382c6de2a73, s0: 0x3d71944e54523eb}
    run: |
      addi sp, 0x4ff, ->s2
      addi a0, 0, ->s3
      addi a1, 1, ->s4
      addi a2, 0xfff, ->s5
      addi a3, 0x7ff, ->s6
      addi a4, 0x800, ->s7
      addi a5, 0xf94, ->s8
      addi a6, 0x4ba, ->x0
      addi a7, 87, ->x1
      addi ra, 152, ->x2
      addi s0, 0x74f, ->x3
    expect: {s2: 0x615dc56b4cbc2972, s3: 0xa532118b0596f98a, s4: 0x90d4733d3ab03d45, s5: 0xc645af7ba2cf8a5a, s6: 0x966f34f03c9e47f6, s7: 0xe7f288f330caf920, s8: 0x7f401516c16be17b, x0: 0x767e8f95a090f0af, x1: 0x347d63b92eb336a, x2: 0x121a4382c6de2b0b, x3: 0x3d71944e5452b3a}
  - name: turns 11 to 21
    given: {s1: 0xff783dbc1c936c30, s2: 0xb25eccdeee625f35, s3: 0xb6b54f4f69a3d567, s4: 0xfd03f2a17c5fe8c, s5: 0x2a92bb7664c48407, s6: 0x2820b9ec2218dc3c, s7: 0xcfee6613e22f7263, s8: 0x568931def8495e92, x0: 0x3b530f37ead80031, x1: 0xaa8921ee6834e85a, x2: 0xe8c629f3bdfd981d}
    run: |
      addi s1, 0x985, ->sp
      addi s2, 0x461, ->a0
      addi s3, 0x299, ->a1
      addi s4, 0x110, ->a2
      addi s5, 0x6d5, ->a3
      addi s6, 0x4ee, ->a4
      addi s7, 0xf51, ->a5
      addi s8, 0xace, ->a6
      addi x0, 0xbbc, ->a7
      addi x1, 0x27a, ->ra
      addi x2, 0x735, ->s0
    expect: {sp: 0xff783dbc1c9375b5, a0: 0xb25eccdeee626396, a1: 0xb6b54f4f69a3d800, a2: 0xfd03f2a17c5ff9c, a3: 0x2a92bb7664c48adc, a4: 0x2820b9ec2218e12a, a5: 0xcfee6613e22f81b4, a6: 0x568931def8496960, a7: 0x3b530f37ead80bed, ra: 0xaa8921ee6834ead4, s0: 0xe8c629f3bdfd9f52}
  - name: turns 22 to 31
    given: {sp: 0x32ff9cdd247bfe8, x3: 0xa4df31639f1df724, t: [0x6fe1b1bb35c1b3ec, 0xdec23d918ec88a09, 0x6e339e54885de644, 0xa738209c952360f0], u: [0x4b05cc64cb7812c7, 0x99a4411c5882548f, 0x620c6cfaebfe6494, 0x688c4a857883b54]}
    run: |
      addi x3, 0x310, ->s1
      addi sp, 254, ->s2
      addi t#1, 0xe90, ->s3
      addi t#2, 0xd53, ->s4
      addi t#3, 0x9f7, ->s5
      addi t#4, 0x61a, ->s6
      addi u#1, 0x4d3, ->s7
      addi u#2, 0x690, ->s8
      addi u#3, 0xdf8, ->x0
      addi u#4, 0xc6c, ->x1
    expect: {s1: 0xa4df31639f1dfa34, s2: 0x32ff9cdd247c0e6, s3: 0x6fe1b1bb35c1c27c, s4: 0xdec23d918ec8975c, s5: 0x6e339e54885df03b, s6: 0xa738209c9523670a, s7: 0x4b05cc64cb78179a, s8: 0x99a4411c58825b1f, x0: 0x620c6cfaebfe728c, x1: 0x688c4a8578847c0}
