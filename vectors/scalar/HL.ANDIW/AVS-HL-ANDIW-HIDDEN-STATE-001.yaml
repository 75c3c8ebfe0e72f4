id: AVS-HL-ANDIW-HIDDEN-STATE-001
summary: HL.ANDIW among system registers and a reservation
instruction: HL.ANDIW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s1: -91, x1: 0xae2993459ec2ce2f}
run: hl.andiw x1, 0x6024ec, ->s1
expect: {s1: 0x40042c}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x782733377ea25bf7, GLOBAL_PTR: 0xa2118645265b8fda}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x4278ace608bf92f5, ETEMP_ACR0: 0xff0bf663efc2a1ee, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
