id: AVS-HL-SDP-U-HIDDEN-STATE-001
summary: HL.SDP.U among system registers and a reservation
instruction: HL.SDP.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 0xa7e, 0x158a255209615f84], u: [28, -6, 30, 0x6e11d94cfa7e413b], memory: {0xa78: 57098dc12411b041 b5b6586e771a5df4}}
run: hl.sdp.u t#4, u#4, [t#3, u#2]
expect: {memory: {0xa78: 845f610952258a15 3b417efa4cd9116e}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x15966fa8464a4978, GLOBAL_PTR: 0x64b1d87f9c12d2ba}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x70c43b6b5b93f8c7, ETEMP_ACR0: 0x5b7bd91fce95d806, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
