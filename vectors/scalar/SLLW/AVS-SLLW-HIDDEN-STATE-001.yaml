id: AVS-SLLW-HIDDEN-STATE-001
summary: SLLW among system registers and a reservation
instruction: SLLW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: 0xb6b69d30f53eb690, a3: -91, x0: 0x377fb8f7aa420972}
run: sllw x0, a1, ->a3
expect: {a3: 0x9720000}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x81139f38623193c, GLOBAL_PTR: 0x5df12a256511afed}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1b2c714592b35436, ETEMP_ACR0: 0x898d442d544d124f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
