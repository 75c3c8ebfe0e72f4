id: AVS-HL-SHP-U-HIDDEN-STATE-001
summary: HL.SHP.U among system registers and a reservation
instruction: HL.SHP.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [0x44e, 25, 26, 0xa750b278f606f6b9], u: [28, 4, 30, 0x76a67c8281c4fd3], memory: {0x452: c54f3f65}}
run: hl.shp.u t#4, u#4, [t#1, u#2]
expect: {memory: {0x452: b9f6d34f}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x500885e574c380f7, GLOBAL_PTR: 0xc6637574956c65b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa446fc91b1796664, ETEMP_ACR0: 0x638d6233e033f60d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
